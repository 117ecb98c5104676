#include "engine/game/kit/figures.hpp"
#include "games/tanks/game.hpp"

namespace tickade::tanks {
namespace {

// In the order of Terrain.
constexpr std::array<Sprite, 7> terrain_sprites{{
    {},
    {.art = R"(
       .GggG.G.
       GggggGgG
       gggGgggG
       GgGGGgG.
       .GggG.GG
       GggggGgg
       GgggGGgG
       .GGG.GG.)"_art,
     .glyphs = U"♣♣",
     .ascii = U"&&",
     .ink = colour::green,
     .paper = colour::green.darker(4)},
    {.art = R"(
       BBBBBBBB BBBBBBBB
       BbcbBBBB BBbcbBBB
       bBBBbBBB BbBBBbBB
       BBBBBBBB BBBBBBBB
       BBBBBBBB BBBBBBBB
       BBBBBbcb BBBBbcbB
       bBBBbBBB BBBbBBBb
       BBBBBBBB BBBBBBBB)"_art,
     .glyphs = U"~- -~",
     .ink = colour::sky,
     .paper = colour::blue.darker(2)},
    {.art = R"(
       OO..O.OO
       RR.RR..R
       .RRR..RR
       ...N.N..
       O..OO.O.
       RR.R.RRR
       R.RR..R.
       .N..NN..)"_art,
     .glyphs = U"::",
     .ink = colour::orange,
     .paper = colour::brown.darker(2)},
    {.art = R"(
       oooNoooo
       RRRNRRRR
       RRRNRRRR
       NNNNNNNN
       oooooooN
       RRRRRRRN
       RRRRRRRN
       NNNNNNNN)"_art,
     .glyphs = U"┴┬",
     .ascii = U"==",
     .ink = colour::orange,
     .paper = colour::red.darker(3)},
    {.art = R"(
       wwwwwwwS
       wssssssS
       wsSssSsS
       wssssssS
       wssssssS
       wsSssSsS
       wssssssS
       SSSSSSSS)"_art,
     .glyphs = U"[]",
     .ink = colour::grey,
     .paper = colour::silver},
    {},
}};

constexpr Art tank_art = R"(
  ................ ................
  .sSsSsSsSsSsS... .SsSsSsSsSsSs...
  .SKSKSKSKSKSK... .KSKSKSKSKSKS...
  .sSsSsSsSsSsS... .SsSsSsSsSsSs...
  ..-##########... ..-##########...
  ..-#-++++-####.. ..-#-++++-####..
  ..--++##++-###.. ..--++##++-###..
  ..--+#--#++++++w ..--+#--#++++++w
  ..--+#--##-----s ..--+#--##-----s
  ..--######-###.. ..--######-###..
  ..-#------####.. ..-#------####..
  ..-----------... ..-----------...
  .sSsSsSsSsSsS... .SsSsSsSsSsSs...
  .SKSKSKSKSKSK... .KSKSKSKSKSKS...
  .sSsSsSsSsSsS... .SsSsSsSsSsSs...
  ................ ................)"_art;

// The glyphs have two frames for each Direction.
constexpr Sprite own_sprite{
    .art = tank_art,
    .glyphs = U"▄██▄ ▄██▄ █@@█ █@@█ ▄@@█ ▄@@█ █@@▄ █@@▄\n█@@█ █@@█ ▀██▀ ▀██▀ ▀@@█ ▀@@█ █@@▀ █@@▀",
    .ascii = U"_||_ _||_ #@@# #@@# _@@# _@@# #@@_ #@@_\n#@@# #@@# '||' '||' -@@# -@@# #@@- #@@-",
};

// In the order of Model.
constexpr std::array<Sprite, 3> foe_sprites{{
    {.art = tank_art,
     .glyphs = U"▄/\\▄ ▄/\\▄ █oo█ █oo█ /oo█ /oo█ █oo\\ █oo\\\n█oo█ █oo█ ▀\\/▀ ▀\\/▀ \\oo█ \\oo█ █oo/ █oo/"},
    {.art = R"(
       ................ ................
       ................ ................
       .sSsS....sSsS... .SsSs....SsSs...
       .SKSK....SKSK... .KSKS....KSKS...
       ..-########..... ..-########.....
       .-############.. .-############..
       .-#-+++-#####y.. .-#-+++-#####y..
       .-#+#-++++++++w. .-#+#-++++++++w.
       .-#+#-#-------s. .-#+#-#-------s.
       .-#-----#####y.. .-#-----#####y..
       .-############.. .-############..
       ..---------..... ..---------.....
       .sSsS....sSsS... .SsSs....SsSs...
       .SKSK....SKSK... .KSKS....KSKS...
       ................ ................
       ................ ................)"_art,
     .glyphs = U"./\\. ./\\. o██o o██o /██o /██o o██\\ o██\\\no██o o██o '\\/' '\\/' \\██o \\██o o██/ o██/"},
    {.art = R"(
       sSsSsSsSsSsSsS.. SsSsSsSsSsSsSs..
       SKSKSKSKSKSKSK.. KSKSKSKSKSKSKS..
       -++++++++++++#.. -++++++++++++#..
       -#k###k###k###.. -#k###k###k###..
       -#---------###.. -#---------###..
       -#-++++++++++++w -#-++++++++++++w
       -#-+######-----s -#-+######-----s
       -#-+#kk###-###.. -#-+#kk###-###..
       -#-+#kk###-###.. -#-+#kk###-###..
       -#-+######+++++w -#-+######+++++w
       -#-#######-----s -#-#######-----s
       -#---------###.. -#---------###..
       -#k###k###k###.. -#k###k###k###..
       --------------.. --------------..
       SKSKSKSKSKSKSK.. KSKSKSKSKSKSKS..
       sSsSsSsSsSsSsS.. SsSsSsSsSsSsSs..)"_art,
     .glyphs = U"█^^█ █^^█ ████ ████ <███ <███ ███> ███>\n████ ████ █vv█ █vv█ <███ <███ ███> ███>"},
}};

constexpr Sprite beacon_sprite{
    .art = R"(
      .......rr....... .......rr.......
      y.....rrrr...... ......rrrr.....y
      yyy..rrrrrr..... .....rrrrrr..yyy
      yyyyy.ywwy...... ......ywwy.yyyyy
      yyy...ywwy...... ......ywwy...yyy
      y...ssssssss.... ....ssssssss...y
      ......wwws...... ......wwws......
      ......rrrR...... ......rrrR......
      .....rrrrRR..... .....rrrrRR.....
      .....wwwwss..... .....wwwwss.....
      .....wwwwss..... .....wwwwss.....
      ....rrrrrrRR.... ....rrrrrrRR....
      ....rrrkkrRR.... ....rrrkkrRR....
      ....wwwkkwss.... ....wwwkkwss....
      ..SSSSSSSSSSSS.. ..SSSSSSSSSSSS..
      .SSSSSSSSSSSSSS. .SSSSSSSSSSSSSS.)"_art,
    .glyphs = U"=()- -()=\n/██\\ /██\\",
    .ink = colour::yellow,
};

// A frame for each Gift after the first.
constexpr Sprite gift_sprite{
    .art = R"(
      ...yy... cccccccc ..wwww.. .....y.o ssSsssSs
      ...yy... cwwwcccc .wwkwww. ....n.y. wsSwssSw
      yyyyyyyy cwwwcccc wwwkwwww ..sSS... SSSSSSSS
      .yyyyyy. cwwwcccc wwwkwwww .swSSS.. sSsssSss
      ..yyyy.. cccCCCCc wwwkkkww .sSSSS.. sSwssSws
      .yyyyyy. .ccCCCc. wwwwwwww .SSSSS.. SSSSSSSS
      .yy..yy. ..cCCc.. .wwwwww. .SSSSS.. ssSsssSs
      y......y ...cc... ..wwww.. ..SSS... wsSwssSw)"_art,
    .glyphs = U"** () Zz !! ##",
    .ink = colour::white,
    .paper = colour::violet.darker(3),
};

constexpr Sprite shell_sprite{
    .art = R"(
      -##.
      #ww#
      #ww#
      -##.)"_art,
    .dots = "#"_art,
    .ascii = U"*",
};

constexpr std::array model_colours{colour::silver, colour::cyan, colour::violet};

Pose pose_of(const Tank& tank, Direction facing, Colour tint) {
  return {2 * static_cast<i32>(facing) + tank.progress / 250 % 2, tint, facing};
}

void draw_foe(const Foe& foe, Canvas canvas, i32 ticks) {
  if (foe.arriving > 0) {
    const i32 size = 3 + foe.arriving / 3 % 5;
    const Point at = origin + foe.centre();
    canvas.line(at - Point{size, 0}, at + Point{size, 0}, colour::white);
    return canvas.line(at - Point{0, size}, at + Point{0, size}, colour::white);
  }
  const auto model = static_cast<i32>(foe.orders.model);
  const bool flashes = foe.orders.gift != Gift::none && ticks / 10 % 2 == 0;
  // A heavy goes from violet to red as its armour is shot away.
  const Colour paint =
      foe.orders.model == Model::heavy ? Colour::of(3 + foe.armour, 5) : model_colours[model];
  canvas.sprite(foe_sprites[model], origin + foe.at(),
                pose_of(foe, foe.heading, flashes ? colour::red : paint));
}

}  // namespace

void Tanks::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  const i32 ticks = play.ticks();
  const auto draw_terrain = [&](bool trees) {
    canvas.tiles(
        terrain_sprites, origin, field,
        [&](Point cell) { return (tiles[cell] == Terrain::trees) == trees ? tiles[cell] : Terrain::ground; },
        {ticks / 30});
  };
  canvas.as(Role::backdrop).fill({0, status_height, field.width * tile, tile}, colour::charcoal);
  draw_terrain(false);
  const Point beacon = origin + field_of(play.level).beacon * tile;
  const Point hero = origin + own.centre();
  if (beacon_hits == 0) canvas.as(Role::goal).sprite(beacon_sprite, beacon, {ticks / 20});
  for (const Foe& foe : foes) draw_foe(foe, canvas, ticks);
  const bool shielded = shield_left > 60 || shield_left / 6 % 2 == 1;
  const Pose pose = pose_of(own, campaign.spun(own.heading),
                            shielded && ticks / 8 % 2 == 0 ? colour::white : colour::yellow);
  canvas.as(Role::avatar).sprite(own_sprite, origin + own.at(), pose);
  draw_terrain(true);
  // Leaves hide all of a terminal's cell, and the player must still find their tank.
  canvas.only(Detail::coarse).as(Role::avatar).sprite(own_sprite, origin + own.at(), pose);
  if (is_hidden()) canvas.as(Role::decor).disc(hero, 2, colour::yellow);
  if (shielded) canvas.as(Role::decor).ring(hero, 10 + ticks / 4 % 2, colour::cyan);
  for (const Shell& shell : shells) {
    canvas.sprite(shell_sprite, origin + shell.at - Point{2, 2},
                  {0, shell.side == Side::own ? colour::yellow : colour::red, shell.heading});
  }
  if (gift_left > 120 || gift_left / 8 % 2 == 1) {
    const Point at = origin + gift_spot * tile;
    canvas.fill({at.x + 1, at.y + 1, 14, 14}, colour::violet.darker(3));
    canvas.as(Role::decor).frame({at.x + 2, at.y + 2, 12, 12}, 1, colour::violet.lighter(ticks / 8 % 3));
    canvas.sprite(gift_sprite, at + Point{4, 4}, {static_cast<i32>(gift) - 1});
  }
  for (i32 index = 0; index < reserves.size(); ++index) {
    canvas.fill({4 + index * tile, status_height + 1, 4, 5},
                model_colours[static_cast<i32>(reserves[index].model)]);
  }
  canvas.text({canvas.screen().width - 4, status_height}, std::string_view("***", gun), colour::yellow,
              Align::right);
  campaign.draw(canvas, play, beacon_hits > 0 ? beacon + Point{tile, tile} : hero);
}

void Tanks::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  const Tank facing_up{{{}, Direction::up}};
  if (subject == Subject::you)
    draw_centred(canvas, own_sprite, centre, pose_of(facing_up, Direction::up, colour::yellow));
  if (subject == Subject::danger)
    draw_centred(canvas, foe_sprites[0], centre, pose_of(facing_up, Direction::down, model_colours[0]));
  if (subject == Subject::prize) draw_centred(canvas, beacon_sprite, centre);
}

}  // namespace tickade::tanks
