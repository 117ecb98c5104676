// The pixel font: capitals, digits and punctuation, with the letters of Spanish.
#pragma once

#include <string_view>

#include "engine/draw/art.hpp"

namespace tickade::font {

inline constexpr i32 advance = 6;
inline constexpr i32 height = 7;

struct Glyph {
  const Art* art = nullptr;  // none for a space
  i32 frame = 0;
};

// Small letters come as capitals, and what the font lacks as '?'.
Glyph glyph(char32_t character);
bool covers(std::string_view text);
i32 width_of(std::string_view text);

}  // namespace tickade::font
