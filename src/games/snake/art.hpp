// The garden and what lives in it.
#pragma once

#include "engine/draw/sprite.hpp"

namespace tickade::snake::art {

// In the order of Ground.
inline constexpr std::array<Sprite, 3> ground{{
    {},
    {.art = R"(
       +++++++-
       #######-
       #######-
       --------
       +++-++++
       ###-####
       ###-####
       --------)"_art,
     .glyphs = U"▒▒",
     .ascii = U"##"},
    {.art = R"(
       .GGGGGG.
       GGgGGGGG
       GgGGGgGG
       GGGGGGGG
       GGGgGGpG
       GGGGGGGG
       GgGGGgGG
       .GGGGGG.)"_art,
     .glyphs = U"░░",
     .ascii = U"%%",
     .ink = colour::green},
}};

// The glyphs are in the order of Direction, twice each.
inline constexpr Sprite head{
    .art = R"(
      .#www#.. .#www#..
      ##wkk##. ##wkk##.
      ##wkk### ##wkk###
      ######## ######rr
      ######## ######rr
      ##wkk### ##wkk###
      ##wkk##. ##wkk##.
      .#www#.. .#www#..)"_art,
    .glyphs = U"◢◣ ◢◣ ◥◤ ◥◤ ◄█ ◄█ █► █►",
    .ascii = U"/\\ /\\ \\/ \\/ <: <: :> :>",
};

inline constexpr Sprite coil{
    .art = R"(
      ........
      .######.
      .##++##.
      .#+--+#.
      .#+--+#.
      .##++##.
      .######.
      ........)"_art,
    .glyphs = U"██",
    .ascii = U"[]",
};

inline constexpr Sprite fruit{
    .art = R"(
      ....gg.. ........
      ...n.... ....gg..
      .##n##.. .##n##..
      #w#####. #w#####.
      #w#####. #w#####.
      ######-. ######-.
      #####--. #####--.
      .-#---.. .-#---..)"_art,
    .glyphs = U"()",
};

inline constexpr Sprite mouse{
    .art = R"(
      .pp..pp. .pp..pp.
      pppwwppp pppwwppp
      .pwwwwp. .pwwwwp.
      .wkwwkw. .wkwwkw.
      .wwwwww. swwwwwws
      s.wppw.s ..wppw..
      ..wwww.. ..wwww.p
      ..w..wpp ..w..wp.)"_art,
    .glyphs = U"°>",
    .ascii = U"o>",
    .ink = colour::white,
};

inline constexpr Sprite hedgehog{
    .art = R"(
      .w.w.w.. w.w.w...
      wvwvwv.. .vwvwvw.
      .vvvvvw. wvvvvv..
      wvVvVyy. .vVvVyy.
      .vvVvyky wvvVvyky
      wVvVvyyr .VvVvyyr
      .VVVyyy. .VVVyyy.
      .y...y.. ..y.y...)"_art,
    .glyphs = U"MM",
    .ink = colour::violet.lighter(),
};

// Shut, and two frames of it open.
inline constexpr Sprite door{
    .art = R"(
      ..NNNN.. ..yyyy.. ..wwww..
      .NnNnNN. .ykkkky. .wkkkkw.
      NnnNnnNN ykkkkkky wkkkkkkw
      NnnNnnNN ykkkkkky wkkkkkkw
      NnnNnyNN ykkkkkky wkkkkkkw
      NnnNnnNN ykkkkkky wkkkkkkw
      NnnNnnNN ykkkkkky wkkkkkkw
      NNNNNNNN yyyyyyyy wwwwwwww)"_art,
    .glyphs = U"{} ▛▜ ▛▜",
    .ascii = U"{} || ||",
};

}  // namespace tickade::snake::art
