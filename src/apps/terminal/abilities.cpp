#include "apps/terminal/abilities.hpp"

#include "apps/native/environment.hpp"
#include "engine/base/text.hpp"

namespace tickade::terminal {
namespace {

Depth detect_depth() {
  const std::string_view term = native::variable("TERM");
  const std::string_view colours = native::variable("COLORTERM");
  if (!native::variable("NO_COLOR").empty() || term.starts_with("vt") || term.ends_with("-mono"))
    return Depth::none;
  if (colours == "truecolor" || colours == "24bit" || term.ends_with("-direct")) return Depth::direct;
  for (const std::string_view mark : {"256color", "kitty", "alacritty", "foot", "wezterm", "ghostty"}) {
    if (term.find(mark) != std::string_view::npos) return Depth::indexed;
  }
  return Depth::sixteen;
}

// By hue, since the nearest by distance turns most shades grey.
i32 nearest_of_sixteen(Rgb colour) {
  constexpr i32 bright = 8;
  const auto [least, most] = std::minmax({colour.red, colour.green, colour.blue});
  if (most < 80) return 0;
  if (most - least < 48) {
    if (most < 140) return bright;
    return most < 220 ? 7 : bright + 7;
  }
  const auto bit = [middle = (least + most) / 2](u8 channel, i32 value) {
    return channel > middle ? value : 0;
  };
  return bit(colour.red, 1) + bit(colour.green, 2) + bit(colour.blue, 4) + (most > 200 ? bright : 0);
}

// Of xterm's 6x6x6 cube and 24 greys. The first 16 are left alone, as themes change them.
i32 nearest_of_indexed(Rgb colour) {
  const auto step_of = [](i32 channel) { return channel < 48 ? 0 : std::max(1, (channel - 35) / 40); };
  const auto level_of = [](i32 step) { return step == 0 ? 0 : 55 + 40 * step; };
  const auto distance = [&](i32 red, i32 green, i32 blue) {
    return abs(colour.red - red) + abs(colour.green - green) + abs(colour.blue - blue);
  };
  const i32 red = step_of(colour.red);
  const i32 green = step_of(colour.green);
  const i32 blue = step_of(colour.blue);
  const i32 grey = std::clamp(((colour.red + colour.green + colour.blue) / 3 - 3) / 10, 0, 23);
  const i32 shade = 8 + 10 * grey;
  if (distance(shade, shade, shade) < distance(level_of(red), level_of(green), level_of(blue)))
    return 232 + grey;
  return 16 + 36 * red + 6 * green + blue;
}

}  // namespace

Abilities Abilities::detect() { return {detect_depth(), native::locale_is_utf8()}; }

std::string colour_code(Rgb colour, Layer layer, Depth depth) {
  const i32 base = layer == Layer::ink ? 30 : 40;
  if (depth == Depth::none) return "";
  if (depth == Depth::direct) return concat(base + 8, ";2;", colour.red, ";", colour.green, ";", colour.blue);
  if (depth == Depth::indexed) return concat(base + 8, ";5;", nearest_of_indexed(colour));
  const i32 index = nearest_of_sixteen(colour);
  return concat(base + index % 8 + (index < 8 ? 0 : 60));
}

}  // namespace tickade::terminal
