// A thing's look in pixels, beside its look in a terminal.
#pragma once

#include <optional>
#include <string_view>

#include "engine/draw/art.hpp"

namespace tickade {

inline constexpr i32 tile = 8;       // units a side; two terminal columns by one row
inline constexpr i32 dot_units = 4;  // units a side of a half-block dot

// Give `glyphs` to what keeps to the tiles, and `dots` to what moves freely. With neither, the
// terminal shrinks the art.
struct Sprite {
  Art art;

  // A character for each 4 units of width, and a line for each 8 of height. Frames stand a space
  // apart, as in the art, and wrap round on their own. A space shows what is behind.
  std::u32string_view glyphs;
  Art dots;
  // Without Unicode: the glyphs again, or the one character for every dot. By default, '#' stands
  // for whatever is not ASCII.
  std::u32string_view ascii;

  std::optional<Colour> ink;    // of the glyphs; by default the tint
  std::optional<Colour> paper;  // behind the glyphs
};

}  // namespace tickade
