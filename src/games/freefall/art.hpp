// The mole and what it meets on the way down.
#pragma once

#include "engine/draw/sprite.hpp"

namespace tickade::freefall::art {

// Two steps of its walk, flying and diving.
inline constexpr Sprite mole{
    .art = R"(
      ...yyyyy.... ...yyyyy.... ...yyyyy.... ..pp....pp..
      ..yyyyyyww.. ..yyyyyyww.. ..yyyyyyww.. ...bb..bb...
      .YYYYYYYwwy. .YYYYYYYwwy. .YYYYYYYwwy. ...bbbbbb...
      ..######.... ..######.... p.######...p ...bbbbbb...
      ..###wk##pp. ..###wk##pp. pp###wk##ppp ..########..
      ..###wk##pp. ..###wk##pp. .####wk##pp. ..#kw##wk#..
      ..######w... ..######w... ..######w... ..###pp###..
      .pbbbbbbbp.. ..bbppbbb... ..bbbbbbb... .YYYYYYYYYY.
      .pbbybbybp.. ..bbppbyb... ..bbybbyb... ..yyyyyyyy..
      ..bbbbbbb... ..bbbbbbb... ..bbbbbbb... ...yywwyy...
      ..bb...bb... ...bb.bb.... .pp.....pp.. ....ywwy....
      .ppp...ppp.. ...pp.ppp... ............ .....ww.....)"_art,
    .dots = "yyw yyw yyw .b.\n##p ##p ##p ###\nb.b .b. bbb .y."_art,
    .ascii = U"@",
};

inline constexpr Sprite slime{
    .art = R"(
      ....gggg.... ............
      ..gggggggg.. ....gggg....
      .ggwwggwwgg. ..gggggggg..
      .ggwkggwkgg. .ggwwggwwgg.
      .gggggggggg. gggwkggwkggg
      .gggkkkkggg. gggggggggggg
      .GggggggggG. GgggkkkkgggG
      ..GGGGGGGG.. GGGGGGGGGGGG)"_art,
    .glyphs = U"(\")",
    .ink = colour::lime,
};

inline constexpr Sprite spikes{
    .art = R"(
      ..w....w....w...
      ..w....w....w...
      .wws..wws..wws..
      .wws..wws..wws..
      wwssSwwssSwwssS.
      rrrrrrrrrrrrrrr.)"_art,
    .glyphs = U"▲▲▲▲",
    .ascii = U"^^^^",
    .ink = colour::white,
    .paper = colour::red.darker(),
};

inline constexpr Sprite crate{
    .art = R"(
      yyyyyyyyyyyyyyyyyn
      ooNNooooooooooNNon
      ooooNNNooooNNNooon
      oooooooNNNNoooooon
      ooooNNNooooNNNooon
      ooNNooooooooooNNon
      nnnnnnnnnnnnnnnnnn)"_art,
    .glyphs = U"[xxx]",
    .ink = colour::orange,
};

inline constexpr Sprite spring{
    .art = R"(
      pppppppppppppppppp
      PPPPPPPPPPPPPPPPPP
      ...www......www...
      .....sss......sss.
      ...www......www...
      .....sss......sss.
      SSSSSSSSSSSSSSSSSS)"_art,
    .glyphs = U"zzzzz",
    .ink = colour::pink,
};

inline constexpr Sprite belt{
    .art = R"(
      cc....
      .cc...
      ..cc..
      .cc...
      cc....)"_art,
    .glyphs = U">> <<",
    .ink = colour::white,
    .paper = colour::cyan.darker(2),
};

inline constexpr Sprite tooth{
    .art = R"(
      rrrrrrrr rrrrrrrr
      RRRRRRRR RRRRRRRR
      wwwsssSS SSwwwsss
      wwwsssSS SSwwwsss
      .wwsssS. .Swwwss.
      .wwssSS. .SSwwss.
      ..wssS.. ..Swws..
      ..wsS... ...Sws..
      ...w.... ....w...)"_art,
    .glyphs = U"\\/",
    .ink = colour::red,
};

// In the order of Loot.
inline constexpr std::array<Sprite, 4> loot{{
    {},
    {.art = R"(
       .yyyy. ..yy..
       ywyyYy .ywYy.
       ywyyYy .ywYy.
       ywyyYy .ywYy.
       yyYYYy .yyYy.
       .yyyy. ..yy..)"_art,
     .glyphs = U"o ",
     .ink = colour::yellow},
    {.art = R"(
       ..cccccc.. ..cccccc..
       .cwwccccC. .ccccwwcC.
       cwwcccccCC cccccwwcCC
       CCCCCCCCCC CCCCCCCCCC
       .ccwcccCC. .ccccwcCC.
       ..cccccC.. ..cccccC..
       ...cccC... ...cccC...
       ....cC.... ....cC....)"_art,
     .glyphs = U"<◆>",
     .ascii = U"<*>",
     .ink = colour::cyan},
    {.art = R"(
       .rr..rr.
       rwrrrrrr
       rrrrrrrr
       rrrrrrrR
       .rrrrrR.
       ..rrrR..
       ...rR...)"_art,
     .glyphs = U"♥ ",
     .ascii = U"<3",
     .ink = colour::red.lighter()},
}};

}  // namespace tickade::freefall::art
