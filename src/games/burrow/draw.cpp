#include "engine/game/kit/figures.hpp"
#include "games/burrow/game.hpp"

namespace tickade::burrow {
namespace {

// The glyphs have two frames for each Direction.
constexpr Sprite mole_sprite{
    .art = R"(
      ..yyyy.. ..yyyy..
      .yyyyyyw .yyyyyyw
      .ssswks. .ssswks.
      sssssssp sssssssp
      bbbsss.. bbbsssww
      bbbbbsww bbbbbs..
      .bbbb... .bbbb...
      .p..pp.. ..pp....)"_art,
    .glyphs = U"/\\ /\\ \\/ \\/ <@ <@ @> @>",
    .ink = colour::black,
    .paper = colour::white,
};

// In the order of Breed.
constexpr std::array<Sprite, 2> pest_sprites{{
    {.art = R"(
       ...w..w. ..w..w..
       ..#####. ...####.
       .#+wk#wk .##wk#wk
       ##+wk#wk #++wk#wk
       #-###### #-######
       #-#-#kk# #-#-##k#
       .######. .######.
       .y.y.y.. y.y.y.y.)"_art,
     .glyphs = U"oo",
     .ink = colour::black,
     .paper = colour::pink},
    {.art = R"(
       ...o.... ...o....
       ..o####. ..o####.
       .o##wk## .o##wk##
       ..###### #.######
       #o###r.. #o######
       ###yy##. ###yy...
       .##yy... .##yy...
       .#..#... ..##....)"_art,
     .glyphs = U"SS",
     .ink = colour::black,
     .paper = colour::green},
}};

constexpr Sprite ghost_sprite{
    .art = R"(
      ........ ........
      .##..##. ........
      #ww##ww# .##..##.
      #wk##wk# #ww##ww#
      .##..##. #wk##wk#
      ........ .##..##.
      ..#.#.#. ........
      .#.#.#.. .#.#.#..)"_art,
    .glyphs = U"°°",
    .ascii = U"\"\"",
    .paper = colour::black,
};

constexpr Sprite flame_sprite{
    .art = R"(
      ...r..r. .r..rr..
      .rrorror rorroorr
      rooyooyo ooyooyoo
      yywyywyy ywyywyyw
      ywyywyyw yywyywyy
      ooyooyoo rooyooyo
      rorroorr .rrorror
      .r..rr.. ...r..r.)"_art,
    .glyphs = U"** ##",
    .ink = colour::yellow,
    .paper = colour::red,
};

constexpr Sprite rock_sprite{
    .art = R"(
      ..kkkk.. ........
      .kwwssk. ........
      kwssssSk ..s.....
      kssssSSk .....s..
      ksSsssSk s..ws...
      kssssSSk ..sssS.s
      kSSSSSSk ws.SS.sS
      .kkkkkk. sSS.sSSS)"_art,
    .glyphs = U"[] ..",
    .ink = colour::black,
    .paper = colour::silver,
};

constexpr Sprite carrot_sprite{
    .art = R"(
      .....g.g
      .....gg.
      ...ooogg
      ..oyooO.
      ..oooO..
      .ooOO...
      .oO.....
      o.......)"_art,
    .glyphs = U"$$",
    .ink = colour::orange,
};

constexpr Sprite flower_sprite{
    .art = R"(
      ..#.#...
      ...y....
      ..#g#...
      ...g....
      .g.g.g..
      ..ggg...)"_art,
};

constexpr std::array pest_colours{colour::pink, colour::green};
constexpr std::array layer_colours{Colour::of(1, 2), Colour::of(2, 2), Colour::of(3, 1), Colour::of(5, 1),
                                   Colour::of(7, 1), Colour::of(9, 1), Colour::of(11, 1)};

void draw_pest(const Pest& pest, Canvas canvas, i32 ticks) {
  const Point at = Soil::origin + pest.at();
  const auto breed = static_cast<i32>(pest.breed);
  const bool flashes = pest.doing == Doing::inhaling && ticks / 5 % 2 == 0;
  const Pose pose{ticks / 8, flashes ? colour::white : pest_colours[breed], side_of(step(pest.heading).x)};
  if (pest.puffs > 0) {
    const Canvas fine = canvas.only(Detail::fine);
    fine.disc(at + Point{4, 4}, 3 + 2 * pest.puffs, pose.tint);
    fine.disc(at + Point{2 - pest.puffs, 2 - pest.puffs}, 1, colour::white);
    canvas.only(Detail::coarse).disc(at + Point{4, 4}, 2 + 2 * pest.puffs, pose.tint);
  }
  const bool unseen = pest.doing == Doing::drifting && pest.puffs == 0;
  canvas.sprite(unseen ? ghost_sprite : pest_sprites[breed], at, pose);
  if (flashes) canvas.only(Detail::coarse).text(at, "!!", colour::red);
  if (pest.doing != Doing::breathing) return;
  for (i32 cell = 1; cell <= fire_cells; ++cell) {
    canvas.sprite(flame_sprite, at + step(pest.heading) * (cell * tile), {ticks / 4 + cell});
  }
}

void draw_garden(const Soil& soil, const Campaign& campaign, Canvas canvas) {
  canvas.as(Role::backdrop).fill({0, status_height, standard_screen.width, 2 * tile}, Colour::of(9, 2));
  canvas.as(Role::decor).fill({0, 3 * tile - 1, standard_screen.width, 1}, colour::green);
  for (i32 flower = 0; flower <= std::min(campaign.stage, 15); ++flower) {
    canvas.as(Role::decor)
        .sprite(flower_sprite, {150 - flower * 9, 17}, {.tint = Colour::of(3 + flower % 5, 6)});
  }
  soil.draw(canvas, [&](i32 row) {
    return layer_colours[Burrow::layer_of(row) + campaign.stage / 2 % 4].lighter(campaign.glowing() ? 2 : 0);
  });
}

}  // namespace

void Burrow::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  canvas.scenery([&] { draw_garden(soil, campaign, canvas); }, soil, campaign.stage, campaign.glowing());
  const Point at = Soil::origin + mole.at();
  if (mole.nearest().y > 0) canvas.as(Role::decor).disc(at + Point{4, 4}, 4, colour::black);
  if (prize_left > 0) canvas.as(Role::goal).sprite(carrot_sprite, Soil::origin + play.level.start * tile);
  const Point centre = Soil::centre_of(mole.at());
  if (hose > 0) canvas.line(centre, centre + step(mole.heading) * (hose + 2), colour::cyan.lighter(2));
  for (const Pest& pest : pests) draw_pest(pest, canvas, play.ticks());
  for (const Boulder& rock : rocks) rock.draw(canvas, rock_sprite);
  const Direction facing = campaign.spun(mole.heading);
  const i32 stride = hooked >= 0 ? stroke_left * 2 / (stroke_ticks + 1) : mole.progress * 2 / Stepper::span;
  canvas.as(Role::avatar)
      .sprite(mole_sprite, at, {2 * static_cast<i32>(facing) + stride, colour::white, facing});
  campaign.draw(canvas, play, centre);
}

}  // namespace tickade::burrow
