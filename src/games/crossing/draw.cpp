#include "engine/game/kit/figures.hpp"
#include "engine/game/kit/lookup.hpp"
#include "games/crossing/game.hpp"

namespace tickade::crossing {
namespace {

constexpr Sprite rabbit_sprite{
    .art = R"(
      ..ww....ww.. ..ww....ww..
      ..wp....pw.. ..wp....pw..
      ..wp....pw.. ..wwwwwwww..
      ..wwwwwwww.. .wwkwwwwkww.
      .wwkwwwwkww. .wwwwppwwww.
      .wwwwppwwww. w.swwwwwws.w
      ..swwwwwws.. .wwwwwwwwww.
      ..wwwwwwww.. ..wwwwwwww..
      .wwwwwwwwww. ..swwwwwws..
      .swwwwwwwws. ..ww.ss.ww..
      ..swwsswws.. .ww......ww.
      .www....www. .ww......ww.)"_art,
    .glyphs = U"\\ /\n(\")",
    .paper = colour::black,
};

constexpr Sprite hurt_sprite{
    .art = R"(
      ............ #....##....#
      ..#..##..#.. .#........#.
      ...#....#... ....#..#....
      .#..wwww..#. #..#....#..#
      .#..wwww..#. #..#....#..#
      ...#....#... ....#..#....
      ..#..##..#.. .#........#.
      ............ #....##....#)"_art,
    .glyphs = U">X< *x*",
};

constexpr Sprite car_sprite{
    .art = R"(
      ..kkk.....kkk...
      .+++++++++++++..
      r###c++++cc####y
      ###cc####ccc###y
      ###cc####ccc####
      ###cc####ccc####
      ###cc####ccc###y
      r###c----cc####y
      .-------------..
      ..kkk.....kkk...)"_art,
    .dots = "###.\n##cy"_art,
};

constexpr Sprite turtle_sprite{
    .art = R"(
      .gg.....gg...... ...gg.....gg.... ................
      ..gg####gg...... ...g####ggg..... ....c....c......
      ..#++##++#-..... ..#++##++#-..... ..c..----..c....
      .##++##++##-.gg. .##++##++##-.gg. ....--##--......
      g####--####-ggkg g####--####-ggkg .c.--####--.c...
      g####--####-ggkg g####--####-ggkg .c.--####--.c...
      .##++##++##-.gg. .##++##++##-.gg. ....--##--......
      ..#++##++#-..... ..#++##++#-..... ..c..----..c....
      ..gg----gg...... ...g----ggg..... ....c....c......
      .gg.....gg...... ...gg.....gg.... ................)"_art,
    .glyphs = U"/##\\ /##\\ .--.\n\\##/ \\##/ '--'",
};

constexpr Sprite carrot_sprite{
    .art = R"(
      .g.gg.g. g..gg..g
      ..gggg.. .gggggg.
      ..oooo.. ..oooo..
      .oyoooO. .oyoooO.
      ..oooO.. ..oooO..
      ..oyoO.. ..oyoO..
      ...oO... ...oO...
      ...o.... ...o....)"_art,
    .glyphs = U"ww\n\\/",
    .ink = colour::yellow,
};

// Its ears, then all of it.
constexpr Sprite fox_sprite{
    .art = R"(
      ............ r..........r
      ............ rr........rr
      ............ rkr......rkr
      ............ rrrrrrrrrrrr
      ............ rrykrrrrkyrr
      ............ wrrrrrrrrrrw
      r..........r .wwwrrrrwww.
      rr........rr ..wwwkkwww..
      rkr......rkr ...wkwwkw...
      rrrrrrrrrrrr ....wwww....)"_art,
    .glyphs = U"    ^_^\n^ ^ \\V/",
    .ink = colour::red,
};

constexpr Colour water = Colour::of(9, 1);
constexpr Colour turf = Colour::of(13, 1);
constexpr std::array paints{colour::red, colour::yellow, colour::violet, colour::orange, colour::pink};

void draw_ground(const Lane& lane, i32 row, Canvas canvas) {
  const i32 top = row_top(row);
  const Colour dry = lane.ground == Ground::road ? colour::charcoal : turf;
  const Colour ground = lane.is_water() ? water : dry;
  canvas.as(Role::backdrop).fill({0, top, field_width, pitch}, ground);
  for (i32 mark = 0; mark < field_width; mark += pitch) {
    Box box{mark + row * 5 % 13, top + 2 + (mark / pitch * 7 + row) % 11, 1, 2};
    if (lane.is_water())
      box = {wrap(box.x + lane.dive_clock / 8 * sign(lane.speed), field_width), box.y, 4, 1};
    if (lane.ground == Ground::road) box = {mark + 4, top, 8, 1};
    canvas.as(Role::decor).fill(box, ground.lighter());
  }
}

void draw_log(Point corner, bool first, bool last, Canvas canvas) {
  const Canvas decor = canvas.as(Role::decor);
  canvas.fill({corner.x, corner.y + 2, pitch, 12}, colour::brown);
  decor.fill({corner.x, corner.y + 3, pitch, 1}, colour::brown.lighter());
  decor.fill({corner.x, corner.y + 12, pitch, 2}, colour::brown.darker());
  decor.fill({corner.x + 2, corner.y + 6, 6, 1}, colour::brown.darker());
  decor.fill({corner.x + 8, corner.y + 9, 6, 1}, colour::brown.darker());
  if (first) decor.fill({corner.x, corner.y + 2, 1, 12}, colour::brown.darker());
  if (last) decor.fill({corner.x + pitch - 2, corner.y + 3, 3, 10}, colour::brown.lighter(3));
}

void draw_cell(const Lane& lane, i32 cell, Point corner, Colour paint, Canvas canvas) {
  const Point centre = corner + Point{pitch / 2, pitch / 2};
  const Direction way = side_of(sign(lane.speed));
  if (lane.ground == Ground::logs) {
    draw_log(corner, !Lane::has(lane.filled, cell - 1), !Lane::has(lane.filled, cell + 1), canvas);
  } else if (lane.ground == Ground::turtles) {
    const bool dives = Lane::has(lane.divers, cell);
    const i32 clock = dives ? lane.dive_clock % dive_cycle : 0;
    const i32 frame = clock >= sinking_from ? 2 : lane.dive_clock / 16 % 2;
    if (clock < under_from)
      draw_centred(canvas, turtle_sprite, centre, {frame, dives ? colour::pink : colour::lime, way});
  } else if (Lane::has(lane.filled, cell + sign(lane.speed))) {
    // Whatever follows close behind a cab is its trailer.
    canvas.as(Role::decor).fill({corner.x + 3, corner.y + 2, 5, 12}, colour::black);
    canvas.fill({corner.x, corner.y + 3, pitch - 1, 9}, colour::silver);
    canvas.as(Role::decor).fill({corner.x, corner.y + 6, pitch - 1, 3}, paint);
  } else {
    draw_centred(canvas, car_sprite, centre, {0, paint, way});
  }
}

void draw_homes(const Crossing& game, i32 ticks, Canvas canvas) {
  canvas.fill({0, row_top(0), field_width, pitch}, turf.lighter());
  for (i32 leaf = 0; leaf < field_width; leaf += 3) {
    canvas.as(Role::decor).fill({leaf, row_top(0) + leaf * 5 % 14, 2, 2}, turf);
  }
  for (i32 home = 0; home < home_count; ++home) {
    const Point at{home_x(home), row_top(0) + pitch / 2};
    canvas.fill({at.x - home_reach, row_top(0), 2 * home_reach, pitch}, colour::black);
    canvas.as(Role::decor).fill({at.x - home_reach, row_top(0), 2 * home_reach, 2}, colour::brown);
    const Visitor visitor = game.visitor_at(home);
    if (game.housed[home] != 0) {
      draw_centred(canvas, rabbit_sprite, at,
                   {game.campaign.cleared() ? ticks / 10 + home : 0, colour::silver});
    } else if (visitor == Visitor::carrot) {
      draw_centred(canvas, carrot_sprite, at, {ticks / 15});
    } else if (visitor != Visitor::none) {
      draw_centred(canvas, fox_sprite, at, {visitor == Visitor::fox ? 1 : 0});
    }
  }
}

}  // namespace

void Crossing::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  draw_homes(*this, play.ticks(), canvas);
  for (i32 index = 1; index <= start_row; ++index) {
    const Lane& lane = lanes[index];
    draw_ground(lane, index, canvas);
    for (i32 cell = 0; cell < loop_cells && lane.ground != Ground::grass; ++cell) {
      const i32 left = wrap(lane.start.round() + (cell + 1) * pitch, loop_cells * pitch) - pitch;
      if (!Lane::has(lane.filled, cell) || left >= field_width) continue;
      draw_cell(lane, cell, {left, row_top(index)}, in_turn(paints, index + campaign.stage), canvas);
    }
  }

  const Canvas avatar = canvas.as(Role::avatar);
  if (campaign.dying()) {
    draw_centred(avatar, hurt_sprite, place(),
                 {campaign.pause / 12, lanes[row].is_water() ? colour::cyan : colour::yellow});
  } else if (!campaign.cleared()) {
    const i32 behind = best_row == start_row && facing == Direction::up ? 0 : airborne * airborne / 4;
    draw_centred(avatar.only(Detail::fine), rabbit_sprite, place() - step(facing) * behind,
                 {airborne > 0 ? 1 : 0});
    draw_centred(avatar.only(Detail::coarse), rabbit_sprite, place());
  }

  const i32 seconds = ceil_div(time_left, info.hz);
  const Colour urgency = seconds <= 5 ? colour::red : colour::lime;
  const i32 foot = row_top(start_row + 1);
  canvas.text({4, foot + 1}, padded(seconds, 2), urgency);
  canvas.fill({20, foot + 3, ceil_div(136 * time_left, time_allowed(play.level)), 3}, urgency);
  campaign.draw(canvas, play, place());
}

void Crossing::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  if (subject == Subject::you) {
    draw_centred(canvas, rabbit_sprite, centre);
  } else if (subject == Subject::danger) {
    draw_centred(canvas, car_sprite, centre - Point{10, 0}, {0, colour::yellow});
    draw_centred(canvas, fox_sprite, centre + Point{10, 0}, {1});
  } else {
    canvas.fill({0, centre.y - 12, portrait_box.width, pitch + 4}, turf.lighter());
    canvas.fill({centre.x - home_reach, centre.y - 8, 2 * home_reach, pitch}, colour::black);
    draw_centred(canvas, carrot_sprite, centre);
  }
}

}  // namespace tickade::crossing
