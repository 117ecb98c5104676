// What a terminal can show, and the nearest that it has to a colour.
#pragma once

#include <string>

#include "engine/draw/palette.hpp"

namespace tickade::terminal {

enum class Depth : u8 { none, sixteen, indexed, direct };

struct Abilities {
  Depth depth = Depth::direct;
  bool unicode = true;

  // From NO_COLOR, COLORTERM, TERM and the locale.
  static Abilities detect();
};

enum class Layer : u8 { ink, paper };

// The parameters of SGR, such as "38;5;196". Empty with no colour.
std::string colour_code(Rgb colour, Layer layer, Depth depth);

}  // namespace tickade::terminal
