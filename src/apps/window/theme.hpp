// The web arcade's colours (page.css), and the window's kinds of type.
#pragma once

#include "apps/window/scene.hpp"
#include "engine/draw/font.hpp"

namespace tickade::window::theme {

inline constexpr Rgb night{0x14, 0x11, 0x2b};
inline constexpr Rgb panel{0x24, 0x1f, 0x47};
inline constexpr Rgb edge{0x3d, 0x36, 0x72};
inline constexpr Rgb ink{0xf4, 0xf0, 0xff};
inline constexpr Rgb faint{0xb3, 0xab, 0xdb};
inline constexpr Rgb dim{0x79, 0x72, 0xa3};
inline constexpr Rgb gold{0xff, 0xc8, 0x3d};
inline constexpr Rgb deep_gold{0xb3, 0x80, 0x1a};
inline constexpr Rgb pink{0xff, 0x6b, 0x9d};
inline constexpr Rgb cyan{0x5f, 0xe3, 0xea};
inline constexpr Rgb paper{0xff, 0xf1, 0xcc};
inline constexpr Rgb perforation{0xc9, 0xb2, 0x80};
inline constexpr std::array<Rgb, 3> metals{{{0xcd, 0x7f, 0x45}, {0xa9, 0xb0, 0xc4}, gold}};  // of the medals

struct Inks {
  Rgb plain, strong, quiet, warning, ground;
};

inline constexpr Inks on_night{ink, gold, faint, pink, night};
inline constexpr Inks on_paper{night, {0x8a, 0x3b, 0x00}, {0x6b, 0x56, 0x38}, {0xb0, 0x12, 0x4a}, paper};

inline constexpr Type body{Face::small};
inline constexpr Type strong{Face::small, true};
inline constexpr Type large{Face::large, true};
inline constexpr i32 radius = 8;

// In the games' own letters, `times` their size, or as near as the text's script allows.
inline Type display(std::string_view text, i32 times) {
  if (font::covers(text)) return {Face::arcade, false, times};
  return times < 4 ? large : Type{Face::small, false, times / 2};
}

}  // namespace tickade::window::theme
