// The lander and what it picks up.
#pragma once

#include "engine/draw/sprite.hpp"

namespace tickade::lander::art {

inline constexpr Sprite craft{
    .art = R"(
      ....wwww....
      ...wwwwws...
      ..wwccbbws..
      ..wwcbbbws..
      ..wwbbbbws..
      S.swwwwwss.S
      SooyyyyyyooS
      .ooyoooooOO.
      ..sOOOOOOs..
      .s..SSSS..s.
      .s........s.
      www......www)"_art,
    .dots = ".w.\nooo\ns.s"_art,
    .ascii = U"A",
};

inline constexpr Sprite flame{
    .art = R"(
      ywwy ywwy
      ywwy ywwy
      oyyo ywwy
      oyyo oyyo
      .oo. oyyo
      .rr. .oo.
      .... .oo.
      .... .r..)"_art,
    .glyphs = U"V v",
    .ink = colour::orange,
};

inline constexpr Sprite crate{
    .art = R"(
      pppppppp
      pPPyyPPp
      pPPyyPPp
      pyyyyyyp
      pPPyyPPp
      pPPyyPPp
      pppppppp)"_art,
    .glyphs = U"[]",
    .ink = colour::pink,
};

inline constexpr Sprite crystal{
    .art = R"(
      ...cc... ...ww...
      ..cwcC.. ..ccwC..
      .cwccCC. .cccwCC.
      .cwccCC. .cccwCC.
      .ccccCC. .ccccCC.
      ..cccC.. ..cccC..
      ...cC... ...cC...)"_art,
    .glyphs = U"<>",
    .ink = colour::cyan,
};

// In the order of Merits.
inline constexpr std::array<Sprite, 3> merits{{
    {.art = "..#..\n..#..\n#.#.#\n.###.\n..#..\n.....\n#####"_art, .glyphs = U"↓", .ascii = U"v"},
    {.art = "..#..\n.###.\n#...#\n#.#.#\n#...#\n.###.\n..#.."_art, .glyphs = U"+"},
    {.art = "..#..\n..#..\n.###.\n#####\n#####\n#####\n.###."_art, .glyphs = U"%"},
}};

}  // namespace tickade::lander::art
