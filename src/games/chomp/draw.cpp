#include "engine/game/kit/figures.hpp"
#include "engine/game/kit/lookup.hpp"
#include "games/chomp/game.hpp"

namespace tickade::chomp {
namespace {

// In the order of Food.
constexpr std::array<Sprite, 3> food_sprites{{
    {},
    {
        .art = R"(
          ........
          ........
          ........
          ...yY...
          ...YY...
          ........
          ........
          ........)"_art,
        .glyphs = U"· ",
        .ascii = U". ",
        .ink = colour::yellow,
    },
    {
        .art = R"(
          ......g. .....g..
          ....ggG. ....ggG.
          ...rrrG. ...oooG.
          ...wrrr. ...wooo.
          ..rrrrR. ..oooor.
          .rrrrR.. .oooor..
          rrRRR... oorrr...
          ........ ........)"_art,
        .glyphs = U"() <>",
        .ink = colour::yellow,
        .paper = colour::red.darker(),
    },
}};

// The glyphs have two frames for each Direction.
constexpr Sprite mouse_sprite{
    .art = R"(
      .sss.... .sss....
      sppps... sppps...
      sppp##.. sppp##..
      .s###k#. .s###k#.
      p######p .######p
      p####... p######.
      .######. p#####..
      .p..p... ..p..p..)"_art,
    .glyphs = U"/\\ /\\ \\/ \\/ <@ >@ @> @<",
    .ink = colour::black,
    .paper = colour::white,
};

constexpr Sprite cat_sprite{
    .art = R"(
      #......# #......#
      #+....+# #+....+#
      ######## ########
      #wk##wk# #wk##wk#
      #wk##wk# #wk##wk#
      +##kk##+ +##kk##+
      .######. .#w##w#.
      .--..--. --....--)"_art,
    .glyphs = U"▙▟",
    .ascii = U"MM",
};

constexpr Sprite scared_sprite{
    .art = R"(
      ........ ........
      ........ ##....##
      ######## .######.
      .#y##y#. .#y##y#.
      .######. .######.
      #y#yy#y# ##y##y##
      ##y##y## #y#yy#y#
      .-.--.-. -.-..-.-)"_art,
    .glyphs = U";;",
    .paper = colour::blue.darker(),
};

constexpr Sprite beaten_sprite{
    .art = R"(
      .#.#.... ........
      ........ ........
      .###.... ........
      .###.... ........
      ........ ....#.#.
      ........ ........
      ........ ....###.
      ........ ....###.)"_art,
    .glyphs = U"\"\"",
};

// Cheese, an apple and a cake, by turns.
constexpr Sprite prize_sprite{
    .art = R"(
      ........ ....n... ...r....
      .....yy. ...ngg.. ..www...
      ...yyyyy .gggggg. .wwwwww.
      .yyyyyyy gwgggggg pppppppp
      oooooooo gwgggggg nnnnnnnn
      yYyyyYyy gggggggG pppppppp
      yyyYyyyY .gggggG. nnnnnnnn
      yyyyyyyy ..GG.G.. ssssssss)"_art,
    .glyphs = U"$$",
    .ink = colour::lime,
};

constexpr std::array cat_colours{colour::orange, colour::pink, colour::green, colour::violet};
constexpr std::array wall_hues{9, 12, 4, 7, 2, 11};
constexpr i32 fading_ticks = 100;

void draw_cat(const Chomp& game, const Cat& cat, Canvas canvas, Point origin, i32 ticks) {
  Pose pose{ticks / 10, cat_colours[static_cast<i32>(cat.mind)], side_of(step(cat.heading).x)};
  if (cat.mood == Mood::scared) {
    const bool fading = game.fright_left < fading_ticks && game.fright_left / 12 % 2 == 0;
    pose.tint = fading ? colour::white : colour::blue;
    canvas.only(Detail::fine).sprite(scared_sprite, origin + cat.at(), pose);
    canvas.only(Detail::coarse)
        .sprite(scared_sprite, origin + cat.at(), {.tint = fading ? colour::red : colour::white});
  } else {
    canvas.sprite(cat.mood == Mood::beaten ? beaten_sprite : cat_sprite, origin + cat.at(), pose);
  }
}

void draw_mouse(const Chomp& game, Canvas canvas, Point origin) {
  const Direction facing = game.campaign.spun(game.mouse.heading);
  const i32 frame = 2 * static_cast<i32>(facing) + game.mouse.progress * 2 / cell_span;
  const Point at = origin + game.mouse.at();
  canvas.as(Role::avatar)
      .sprite(mouse_sprite, at, {frame, game.fright_left > 0 ? colour::yellow : colour::white, facing});
}

}  // namespace

void Chomp::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  const Pantry& here = pantry(play.level);
  const Point origin = here.maze.corner_of({});
  const Colour wall = Colour::of(in_turn(wall_hues, campaign.stage), campaign.glowing() ? 7 : 4);
  canvas.scenery([&] { here.cat_maze.draw(canvas, wall); }, campaign.stage, wall);
  for (const Point cell : here.den) {
    const Point at = here.maze.corner_of(cell);
    canvas.as(Role::backdrop).fill({at.x, at.y, tile, tile}, colour::brown.darker());
  }
  canvas.tiles(food_sprites, origin, here.maze.size(), [&](Point cell) { return food[cell]; },
               {play.ticks() / 15});
  if (prize_left > 0)
    canvas.as(Role::goal).sprite(prize_sprite, here.maze.corner_of(here.prize), {campaign.stage});
  if (!campaign.cleared()) {
    for (const Cat& cat : cats) draw_cat(*this, cat, canvas, origin, play.ticks());
  }
  draw_mouse(*this, canvas, origin);
  if (play.level.haste > 0 && origin.y > status_height) {
    const i32 width = here.maze.size().width * tile * haste_left / haste_ticks;
    canvas.fill({origin.x, origin.y - tile + 3, width, 3}, colour::cyan);
  }
  campaign.draw(canvas, play, here.maze.centre_of({}) + mouse.at());
}

void Chomp::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  const Point cell{tile, 0};
  if (subject == Subject::you) {
    constexpr Direction right = Direction::right;
    draw_centred(canvas, mouse_sprite, centre, {2 * static_cast<i32>(right), colour::white, right});
  } else if (subject == Subject::danger) {
    draw_centred(canvas, cat_sprite, centre - cell, {.tint = cat_colours[0]});
    draw_centred(canvas, cat_sprite, centre + cell, {.tint = cat_colours[1]});
  } else {
    for (const Point at : {centre - cell, centre})
      draw_centred(canvas, food_sprites[static_cast<i32>(Food::crumb)], at);
    draw_centred(canvas, food_sprites[static_cast<i32>(Food::chilli)], centre + cell);
  }
}

}  // namespace tickade::chomp
