// The fox and what falls on it.
#pragma once

#include "engine/draw/sprite.hpp"

namespace tickade::stars::art {

// Two steps of its run, and its dash.
inline constexpr Sprite fox{
    .art = R"(
      ........#....#.. ........#....#.. ................
      ww......##..##.. ........##..##.. .......##...##..
      www.....######.. .ww.....######.. ........######..
      #w#....##k##k#.. www#...##k##k#.. .......##kk#kk..
      ###....w######wk #w##...w######wk ww.....w######wk
      .###....wwwwwww. .####...wwwwwww. www###..wwwwwww.
      .-########www... ..-#######www... .w########www...
      ..-#######ww.... ...#######ww.... ...#######ww....
      ...########w.... ...########w.... ..#########w##..
      ...--....--..... ....--..--...... .---........---.
      ..--......--.... ....--..--...... ww............ww
      ..ww......ww.... ....ww..ww...... ................)"_art,
    .dots = R"(
      w.## w.## ..##
      ###w ###w w##w
      .#.# .##. #..#)"_art,
    .ascii = U"m",
};

inline constexpr Sprite star{
    .art = R"(
      ....#.... ....+....
      ...###... ...+++...
      ...#+#... ...+w+...
      ####+#### ++++w++++
      .##+++##. .++www++.
      ..#####.. ..+++++..
      ..#####.. ..+++++..
      .##-.-##. .++#.#++.
      .#-...-#. .+#...#+.)"_art,
    .dots = R"(
      .#. .+.
      ### +++
      #.# +.+)"_art,
    .ascii = U"*",
};

inline constexpr Sprite blue_star{
    .art = R"(
      .....c..... .....w.....
      .....c..... .....w.....
      ..b.cwc.b.. ....cwc....
      ....cwc.... ...bcwcb...
      ..ccwwwcc.. ..ccwwwcc..
      ccwwwwwwwcc wwwwwwwwwww
      ..ccwwwcc.. ..ccwwwcc..
      ....cwc.... ...bcwcb...
      ..b.cwc.b.. ....cwc....
      .....c..... .....w.....
      .....c..... .....w.....)"_art,
    .dots = ".c.\ncwc\n.c."_art,
    .ascii = U"+",
};

inline constexpr Sprite meteor{
    .art = R"(
      ...r....r... .....r....r.
      .r.rr.r.rr.. ..r.rr.r.rr.
      .rrorrorror. .rrrorrorrr.
      rrooyooyoorr rroyooyooyrr
      roySSSSSSyor rooSSSSSSoor
      roSSsSSSSSor rySSsSSSSSyr
      rySsSSSkSSyr roSsSSSkSSor
      roSSSSSSSSor rySSSSSSSSyr
      roSSkSSSSkor roSSkSSSSkor
      .roSSSSkkor. .roSSSSkkor.
      ..rooooyor.. ..royoooor..
      ...rrrrrr... ...rrrrrr...)"_art,
    .dots = "r.r\nror\nrrr"_art,
    .ascii = U"@",
};

}  // namespace tickade::stars::art
