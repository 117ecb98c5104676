// The sprites of Garden Crawler, of which Classic uses some.
#pragma once

#include "engine/draw/sprite.hpp"

namespace tickade::crawler {

// A frame for each hit taken.
inline constexpr Art mushroom_art = R"(
  ..++++.. ..++++.. ..++++.. ..++++..
  .#w####. .#w####. .#w####. .#w#.##.
  ####w### ####w### ####w##. #..#....
  #w####w# #w####w# #w.#.#.. ........
  .------. .----.-. .-...... ........
  ...ss... ...s.... ........ ........
  ...sS... ........ ........ ........
  ........ ........ ........ ........)"_art;

inline constexpr Sprite mushroom_sprite{
    .art = mushroom_art, .glyphs = U"██ ▓▓ ▒▒ ░░", .ascii = U"## %% ++ ::"};
inline constexpr Sprite poisoned_sprite{.art = mushroom_art, .glyphs = U"XX Xx xx x."};

inline constexpr Sprite head_sprite{
    .art = R"(
      .s....y. ...s...y
      .++++y.. .++++yy.
      +###wr#. +###wr#.
      ######## ########
      ######## ########
      -###wr#. -###wr#.
      .----y.. .----yy.
      ...s..y. .s.....y)"_art,
    .glyphs = U"@@",
};

inline constexpr Sprite body_sprite{
    .art = R"(
      ..s..... .....s..
      ..++++.. ..++++..
      .+#-###. .+#-###.
      ###-#### ###-####
      ###-#### ###-####
      .-#-###. .-#-###.
      ..----.. ..----..
      .....s.. ..s.....)"_art,
    .glyphs = U"()",
};

inline constexpr Sprite dart_sprite{.art = "w\nw\ny\ny\no\no"_art, .glyphs = U"|", .ink = colour::yellow};

inline constexpr Sprite puffball_sprite{
    .art = R"(
      ..wwww.. ...ww...
      .wwwyww. .wwwyww.
      wywwwwws .ywwwww.
      wwwwwyws wwwwwyws
      wwywwwss wwywwwss
      .wwwwss. .wwwwss.
      ..ssss.. ..ssss..
      ...nn... ...nn...)"_art,
    .glyphs = U"{}",
    .ink = colour::white,
};

inline constexpr Sprite armour_sprite{
    .art = R"(
      ..wwww..
      .wsswsS.
      .wsswsS.
      .wsswsS.
      .sSSsSS.
      ..SSSS..)"_art,
    .glyphs = U"[]",
    .ink = colour::white,
};

inline constexpr Sprite crown_sprite{
    .art = R"(
      y...y...y
      yy.yyy.yy
      yyyyryyyy
      YYYYYYYYY)"_art,
    .glyphs = U"WW",
    .ink = colour::yellow,
};

inline constexpr Sprite spider_sprite{
    .art = R"(
      .pp..........pp. ................
      p..p..pppp..p..p ......pppp......
      ....ppwpppPp.... .pppppwpppPpppp.
      .pp.pppppppP.pp. p...pppppppP...p
      p..pppwkpwkPp..p ..ppppwkpwkPpp..
      ....ppwwpwwP.... .p..ppwwpwwP..p.
      ..pp.PPPPPP.pp.. p..ppPPPPPPpp..p
      .p....w..w....p. ..p...w..w...p..
      .p............p. ..p..........p..)"_art,
    .glyphs = U"/MM\\ -MM-",
    .ink = colour::pink,
};

inline constexpr Sprite gnome_sprite{
    .art = R"(
      .....r...... ......r.....
      .....rr..... .....rr.....
      ....rrrR.... ....rrrR....
      ....rrrR.... ....rrrR....
      ...rrrrrR... ...rrrrrR...
      ..rrrrrrRR.. ..rrrrrrRR..
      ..wykyykyw.. ..wykyykyw..
      ..wyyooyyw.. ..wyyooyyw..
      .bwwwwwwwwb. .bwwwwwwwwb.
      bbbwwwwwwbbb bbbwwwwwwbbb
      ybbbwwwwbbby ybbbwwwwbbby
      ..bbbwwbbb.. ..bbbwwbbb..
      ..BBByyBBB.. ..BBByyBBB..
      .nnn....nn.. ..nn....nnn.)"_art,
    .glyphs = U"/A\\",
    .ink = colour::white,
    .paper = colour::red.darker(2),
};

}  // namespace tickade::crawler
