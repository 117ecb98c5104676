// The sprites of Rooftop Hoops, of which Classic uses some.
#pragma once

#include <array>

#include "engine/draw/sprite.hpp"

namespace tickade::hoops {

inline constexpr Sprite ball_sprite{
    .art = R"(
      .oNoo. .oooN.
      oyNooo NyoNoo
      NNNNNN oNNooo
      ooNooO ooNNoO
      ooNoOO oNooNO
      .ONOO. .NOOO.)"_art,
    .glyphs = U"()",
    .ink = colour::orange.lighter(),
};

inline constexpr Sprite net_sprite{
    .art = R"(
      .rrrrrrrrrr. .rrrrrrrrrr.
      r..........r r..........r
      .rrrrrrrrrr. .rrrrrrrrrr.
      .w.w.ww.w.w. .w.w.ww.w.w.
      ..w.w..w.w.. w.w.w..w.w.w
      ..sw.ww.ws.. .w.w.ww.w.w.
      ...ws..sw... ..w.w..w.w..
      ...s.ww.s... ...w.ww.w...)"_art,
    .glyphs = U"\\_/ \\~/",
    .ink = colour::red.lighter(2),
};

// Standing, two strides, with arms up, and crouching.
inline constexpr Art tall_athlete_art = R"(
  .....NNNNNN..... .....NNNNNN..... .....NNNNNN..... .oo..NNNNNN..oo. ................
  ....NNNNNNNN.... ....NNNNNNNN.... ....NNNNNNNN.... .oo.NNNNNNNN.oo. ................
  ....++++++++.... ....++++++++.... ....++++++++.... .oo.++++++++.oo. ................
  ....Nookooko.... ....Nookooko.... ....Nookooko.... .oo.Nookooko.oo. ................
  ....Nookooko.... ....Nookooko.... ....Nookooko.... .oo.Nookooko.oo. .....NNNNNN.....
  ....oooooooo.... ....oooooooo.... ....oooooooo.... .oo.oooooooo.oo. ....NNNNNNNN....
  .....ooOOoo..... .....ooOOoo..... .....ooOOoo..... .oo..ooOOoo..oo. ....++++++++....
  ......oooO...... ......oooO...... ......oooO...... ..oo..oooO..oo.. ....Nookooko....
  ...o##+oo+##o... ...o##+oo+##o... ...o##+oo+##o... ...o##+oo+##o... ....Nookooko....
  ..oo###++###oo.. ..oo###++###oo.. ..oo###++###oo.. ....###++###.... ....oooooooo....
  .oo.########.oo. .oo.########oooo .oo.########.oo. ....########.... .....ooOOoo.....
  .oo.###kk###.oo. oo..###kk###..oo .oo.###kk###.oo. ....###kk###.... ......oooO......
  .oo.####k###.oo. oo..####k###.... .oo.####k###.oo. ....####k###.... ...o##+oo+##o...
  .oo.####k###.oo. ....####k###.... .oo.####k###.oo. ....####k###.... ..oo###++###oo..
  ....########.... ....########.... ....########.... ....########.... .oo.########oooo
  ....--------.... ....--------.... ....--------.... ....--------.... oo..###kk###..oo
  ....---..---.... ...----..----... .....------..... .....------..... oo..####k###....
  ....---..---.... ..----....---... .....-------.... .....-------.... ....####k###....
  ....ooO..ooO.... ..ooO.....ooO... .....ooO.ooO.... .....ooO.ooO.... ....########....
  ....ooO..ooO.... wwoO......ooO... .....ooOooO..... .....ooOooO..... ....--------....
  ....ooO..ooO.... www.......ooO... .....ooOwww..... .....ooOwww..... ..-----..-----..
  ....www..www.... ws........www... .....wwwwwww.... .....wwwwwww.... ..ooO......ooO..
  ...wwww..wwww... ..........wwww.. .....wwww....... .....wwww....... ..www......www..
  ...ssss..ssss... ..........ssss.. .....ssss....... .....ssss....... .wwww......wwww.)"_art;

// The player and the rival.
inline constexpr std::array<Sprite, 2> tall_athlete_sprites{{
    {.art = tall_athlete_art,
     .dots = R"(
       .ww. .ww. .ww. #ww# ....
       #### #### #### #### .ww.
       #### #### #### .##. ####
       .##. .##. .##. .##. ####
       .##. .##. .##. .##. .##.
       w..w w... ...w .ww. w..w)"_art,
     .ascii = U"@"},
    {.art = tall_athlete_art,
     .dots = R"(
       .oo. .oo. .oo. #oo# ....
       #### #### #### #### .oo.
       #### #### #### #### ####
       #### #### #### #### ####
       .##. .##. .##. .##. ####
       w..w w... ...w .ww. w..w)"_art,
     .ascii = U"R"},
}};

}  // namespace tickade::hoops
