#include "engine/game/kit/figures.hpp"
#include "games/burrow/game.hpp"

namespace tickade::burrow {
namespace {

// The glyphs have two frames for each Direction.
constexpr Sprite mole_sprite{
    .art = R"(
      ..yyyy.. ..yyyy..
      .yyyyyyw .yyyyyyw
      .wwwwkw. .wwwwkw.
      wwwwwwwp wwwwwwwp
      cccwww.. cccwwwww
      cccccwww cccccw..
      .cccc... .cccc...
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
// Dull and flat, so that whatever moves is the brightest thing in sight.
constexpr std::array<Rgb, 7> layer_colours{
    {{116, 88, 56}, {102, 72, 52}, {90, 60, 56}, {78, 56, 70}, {64, 58, 82}, {54, 66, 84}, {50, 74, 72}}};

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
  std::array<Colour, 4> layers;
  for (i32 layer = 0; layer < count_of(layers); ++layer)
    layers[layer] =
        campaign.glowing() ? colour::orange : canvas.exact(layer_colours[layer + campaign.stage / 2 % 4]);
  soil.draw(canvas.only(Detail::fine), [&](i32 row) { return layers[Burrow::layer_of(row)]; });
  // A terminal's shading halves a colour, which would leave those too dark to tell from a tunnel.
  soil.draw(canvas.only(Detail::coarse), [&](i32 row) {
    return campaign.glowing() ? colour::orange : Colour::of(1 + Burrow::layer_of(row) % 2, 2);
  });
  for (const Point cell : cells_of(Soil::size)) {
    if (soil[cell] != Soil::earth || (cell.x * 7 + cell.y * cell.y * 3) % 5 != 0) continue;
    const Point grit = Soil::origin + cell * tile + Point{1 + cell.y * 3 % 5, 1 + cell.x * 2 % 5};
    canvas.as(Role::decor).fill({grit.x, grit.y, 2, 1}, colour::charcoal);
  }
}

}  // namespace

void Burrow::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  canvas.scenery([&] { draw_garden(soil, campaign, canvas); }, soil, campaign.stage, campaign.glowing());
  const Point at = Soil::origin + mole.at();
  canvas.as(Role::decor).disc(at + Point{4, 4}, 6, colour::black);
  canvas.as(Role::decor).ring(at + Point{4, 4}, 7, colour::yellow);
  if (prize_left > 0) canvas.as(Role::goal).sprite(carrot_sprite, Soil::origin + garden(play).start * tile);
  const Point centre = Soil::centre_of(mole.at());
  if (hose > 0) canvas.line(centre, centre + step(mole.heading) * (hose + 2), colour::cyan.lighter(2));
  for (const Pest& pest : pests) {
    draw_pest(pest, canvas, play.ticks());
    if (pests_sleep(play.level)) canvas.text(Soil::origin + pest.at() + Point{4, -tile}, "z");
  }
  for (const Boulder& rock : rocks) rock.draw(canvas, rock_sprite);
  const Direction facing = campaign.spun(mole.heading);
  const i32 stride = hooked >= 0 ? stroke_left * 2 / (stroke_ticks + 1) : mole.progress * 2 / Stepper::span;
  canvas.as(Role::avatar)
      .sprite(mole_sprite, at, {2 * static_cast<i32>(facing) + stride, colour::white, facing});
  campaign.draw(canvas, play, centre);
}

void Burrow::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  constexpr i32 facing_right = 2 * static_cast<i32>(Direction::right);
  if (subject == Subject::you) draw_centred(canvas, mole_sprite, centre, {facing_right});
  if (subject == Subject::prize) draw_centred(canvas, carrot_sprite, centre);
  if (subject != Subject::danger) return;
  for (const i32 breed : {0, 1})
    draw_centred(canvas, pest_sprites[breed], centre + Point{(2 * breed - 1) * tile, 0},
                 {.tint = pest_colours[breed]});
}

}  // namespace tickade::burrow
