#include "engine/game/kit/figures.hpp"
#include "games/orchard/game.hpp"

namespace tickade::orchard {
namespace {

// The glyphs have two frames for each Direction.
constexpr Sprite hedgehog_sprite{
    .art = R"(
      .o.o.... ..o.o...
      onono... ononon..
      nononw.. onononw.
      ononwkw. nonowkw.
      nonowwwp ononwwwp
      onowwww. nonwwww.
      .wwwww.. .wwwww..
      .p..p... ..pp....)"_art,
    .glyphs = U"/\\ /\\ \\/ \\/ <W <M W> M>",
    .ink = colour::black,
    .paper = colour::white,
};

constexpr Sprite weasel_sprite{
    .art = R"(
      ....#.#. ....#.#.
      ....###. -...###.
      -...#yk# #...#yk#
      #..##### #..#####
      #.###ww. .####w..
      .####w.. .####ww.
      .####... .####...
      .-..--.. ..--....)"_art,
    .glyphs = U"▙▟",
    .ascii = U"VV",
};

constexpr Sprite digger_sprite{
    .art = R"(
      ...#.#.w ...#.#..
      ..####w. ..####..
      .##rk#.w .##rk#..
      ######## ########
      ####www. ####ww.w
      #####... ######w.
      .####ww. .####..w
      .-..-... ..--....)"_art,
    .glyphs = U"}{ ><",
    .ink = colour::black,
    .paper = colour::cyan,
};

constexpr std::array<Sprite, 2> cherry_sprites{{
    {},
    {.art = R"(
       ....kyy.
       ...kyk..
       .kkykyk.
       krrkkrrk
       rwrrrwrr
       rrrRrrrR
       kRRkkRRk
       .kk..kk.)"_art,
     .glyphs = U"oo",
     .ink = colour::white,
     .paper = colour::red.darker()},
}};

constexpr Sprite apple_sprite{
    .art = R"(
      ...kngg. ........
      .kknkkk. ........
      kyyyyyyk ........
      ywwyyyyo .w....w.
      ywyyyyyo yww..wwy
      yyyyyyoo ywn..nwy
      kyyyoook yww..wwo
      .koookk. .yyw.wo.)"_art,
    .glyphs = U"() )(",
    .ink = colour::black,
    .paper = colour::yellow,
};

constexpr Sprite ball_sprite{
    .art = R"(
      .cc. .ww.
      cwwc wccw
      cwwc wccw
      .cc. .ww.)"_art,
    .glyphs = U"●",
    .ascii = U"*",
};

constexpr Sprite den_sprite{
    .art = R"(
      ..vvvv..
      .vVVVVv.
      vVkkkkVv
      vVykkyVv
      vVkkkkVv
      vVkkkkVv
      vVkkkkVv
      vvvvvvvv)"_art,
    .glyphs = U"∩∩",
    .ascii = U"nn",
    .ink = colour::violet,
};

constexpr Sprite pie_sprite{
    .art = R"(
      ..s..s.. ...s..s.
      ...s..s. ..s..s..
      ..oooo.. ..oooo..
      .oroyro. .oroyro.
      oyoroyoo oyoroyoo
      yoyoyoyo yoyoyoyo
      .ssssss. .ssssss.
      ..SSSS.. ..SSSS..)"_art,
    .glyphs = U"$$",
    .ink = colour::orange,
};

// In the order of Soil::Ground. The field is a treetop: its soil is leaves, and its walls are boughs.
constexpr std::array<Sprite, 4> tree_sprites{{
    {},
    {.art = R"(
       --------
       -----##-
       ----###-
       ----##--
       --------
       -##-----
       -###----
       --##----)"_art,
     .glyphs = U"♣♣",
     .ascii = U"%%"},
    {.art = R"(
       oooonooo
       nnnnnnnn
       nNNNnnnn
       nnnnnnNN
       nnnnnnnn
       nnNNNnnn
       nnnnnnnn
       NNNNNNNN)"_art,
     .glyphs = U"██",
     .ink = colour::brown},
    {},
}};

constexpr std::array leaf_hues{13, 14, 12, 15};

void draw_tree(const Soil& soil, Canvas canvas, Colour leaf) {
  const Canvas decor = canvas.as(Role::decor);
  decor.fill({0, Soil::origin.y, Soil::size.width * tile, Soil::size.height * tile}, Colour::of(9, 1));
  // Round clumps bulge from behind the tiles, so that no gap has a straight side.
  for (const Point cell : cells_of(Soil::size)) {
    if (soil[cell] == Soil::earth) decor.disc(Soil::centre_of(cell * tile), 5, leaf.lighter());
  }
  canvas.tiles(tree_sprites, Soil::origin, Soil::size, [&](Point cell) { return soil[cell]; },
               {.tint = leaf});
}

// Above the field: the run of cherries so far, and the weasels still in the den.
void draw_tallies(const Orchard& game, Canvas canvas) {
  for (i32 cherry = 0; cherry < patch_cherries; ++cherry) {
    const bool picked = cherry < game.run_length;
    canvas.as(picked ? Role::scene : Role::decor)
        .fill({4 + cherry * tile, status_height + 1, 4, 4}, picked ? colour::red : colour::charcoal);
  }
  for (i32 weasel = 1; weasel <= game.in_den; ++weasel) {
    canvas.as(Role::decor)
        .sprite(weasel_sprite, {160 - weasel * tile, status_height}, {.tint = colour::grey});
  }
}

void draw_ball(const Ball& ball, Canvas canvas, Point hand, i32 ticks) {
  constexpr i32 gathering_ticks = 30;
  if (ball.flight_left > 0) {
    canvas.sprite(ball_sprite, Soil::origin + floor(ball.at) - Point{2, 2}, {ticks / 4});
  } else if (ball.in_hand()) {
    canvas.sprite(ball_sprite, hand - Point{2, 2}, {ticks / 16});
  } else if (ball.cherries_due > 0) {
    for (i32 due = 0; due < ball.cherries_due; ++due)
      canvas.as(Role::decor)
          .disc(hand + round(towards(due * 360 / ball.cherries_due + ticks * 4) * 3), 1, colour::cyan);
  } else if (ball.return_left < gathering_ticks) {
    for (i32 degrees = 0; degrees < 360; degrees += 60) {
      canvas.as(Role::decor)
          .disc(hand + round(towards(degrees + ticks * 6) * ball.return_left), 1, colour::cyan);
    }
  }
}

}  // namespace

void Orchard::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  const Colour leaf = Colour::of(in_turn(leaf_hues, campaign.stage), campaign.glowing() ? 3 : 1);
  canvas.scenery([&] { draw_tree(soil, canvas, leaf); }, soil, leaf);
  const Point at = Soil::origin + hedgehog.at();
  canvas.as(Role::decor).disc(at + Point{4, 4}, 6, colour::black);
  canvas.tiles(cherry_sprites, Soil::origin, Soil::size, [&](Point cell) { return cherries[cell]; });
  if (in_den > 0 || pies > 0) {
    canvas.sprite(in_den > 0 ? den_sprite : pie_sprite, Soil::origin + tree(play).den * tile,
                  {play.ticks() / 15});
  }
  for (const Weasel& weasel : weasels) {
    const bool digs = weasel.mind == Mind::digger && weasel.sharpening / 5 % 2 == 0;
    const Colour coat = weasel.mind == Mind::cutter ? colour::pink : colour::red;
    const bool frozen = freeze_left > 60 || freeze_left / 8 % 2 == 1;
    const Colour tint = frozen ? colour::white : coat;
    canvas.sprite(digs ? digger_sprite : weasel_sprite, Soil::origin + weasel.at(),
                  {weasel.progress / 250, digs ? colour::cyan : tint, side_of(step(weasel.heading).x)});
  }
  for (const Boulder& apple : apples) apple.draw(canvas, apple_sprite);
  const Direction facing = campaign.spun(hedgehog.heading);
  const Point centre = Soil::centre_of(hedgehog.at());
  draw_ball(ball, canvas, centre + step(facing) * 6, play.ticks());
  canvas.as(Role::avatar)
      .sprite(hedgehog_sprite, at,
              {2 * static_cast<i32>(facing) + hedgehog.progress / 500, colour::white, facing});
  draw_tallies(*this, canvas);
  campaign.draw(canvas, play, centre);
}

void Orchard::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  constexpr i32 facing_right = 2 * static_cast<i32>(Direction::right);
  if (subject == Subject::you) draw_centred(canvas, hedgehog_sprite, centre, {facing_right});
  if (subject == Subject::danger) draw_centred(canvas, weasel_sprite, centre, {.tint = colour::red});
  if (subject == Subject::prize) draw_centred(canvas, cherry_sprites[1], centre);
}

}  // namespace tickade::orchard
