#include "engine/game/kit/figures.hpp"
#include "games/claim/game.hpp"

namespace tickade::claim {
namespace {

constexpr Sprite pen_sprite{
    .art = R"(
      ...kkkkk...
      ..k#####k..
      .k##www##k.
      k##wwwww##k
      k#wwkwkww#k
      k#wwkwkww#k
      k#wwwwwww#k
      k##kwwwk##k
      .k##kkk##k.
      ..k#####k..
      ...kkkkk...)"_art,
    .glyphs = U"@",
    .ink = colour::black,
    .paper = colour::white,
};

constexpr Sprite spark_sprite{
    .art = R"(
      ...#... #.....# .#...#.
      ...#... .#.+.#. ...+..#
      ..+w+.. ..www.. #.www..
      ##www## .+www+. .+www+.
      ..+w+.. ..www.. ..www.#
      ...#... .#.+.#. #..+...
      ...#... #.....# .#...#.)"_art,
    .glyphs = U"** xx ++",
    .paper = colour::red.darker(2),
};

// The hue of claimed ground. What paid double has the opposite one.
constexpr std::array ground_hues{9, 12, 7, 10, 13};

// A terminal's dot is a plot, so it shows an edge on the closed plot beside it.
bool is_shore(const Ground& ground, Point plot) {
  bool touches = false;
  for (const Point offset : cells_of({3, 3}))
    touches = touches || ground.is_open(plot + offset - Point{1, 1});
  return touches && !ground.is_open(plot);
}

void draw_side(Canvas canvas, Point corner, Direction way, Colour tint) {
  canvas.line(origin + corner * plot_units, origin + (corner + step(way)) * plot_units, tint);
}

void draw_ground(const Claim& game, Canvas canvas) {
  const Ground& ground = game.ground;
  const i32 hue = in_turn(ground_hues, game.campaign.stage);
  const i32 glow = game.campaign.glowing() ? 2 : 0;
  const std::array colours{colour::charcoal, colour::black, Colour::of(hue, 2 + glow),
                           Colour::of(hue - 6, 3 + glow)};
  for (i32 y = 0; y < field.height; ++y) {
    for (i32 x = 0, first = 0; x < field.width; ++x) {
      const Plot plot = ground[{x, y}];
      if (x + 1 < field.width && ground[{x + 1, y}] == plot) continue;
      const Point at = origin + Point{first, y} * plot_units;
      const Box run{at.x, at.y, (x + 1 - first) * plot_units, plot_units};
      first = x + 1;
      if (plot == Plot::open) continue;
      canvas.fill(run, colours[static_cast<i32>(plot)]);
      if (plot != Plot::wall)
        canvas.as(Role::decor).fill({run.x, run.y, run.width, 1}, colours[static_cast<i32>(plot)].darker());
    }
  }
  for (const Point place : cells_of({field.width + 2, field.height + 2})) {
    const Point cell = place - Point{1, 1};
    const Point at = origin + cell * plot_units;
    if (is_shore(ground, cell))
      canvas.only(Detail::coarse).fill({at.x, at.y, plot_units, plot_units}, colour::silver);
    for (const Direction way : {Direction::right, Direction::down}) {
      if (ground.open_beside(cell, way) == 1) draw_side(canvas.only(Detail::fine), cell, way, colour::white);
    }
  }
}

void draw_line(const Claim& game, Canvas canvas) {
  bool burnt = true;
  for (Point corner = game.line_start; corner != game.pen.cell; corner += step(game.line_from(corner))) {
    burnt = burnt && corner != game.fuse.cell;
    const Colour ink = game.hurried != 0 ? colour::cyan : colour::orange;
    draw_side(canvas, corner, game.line_from(corner), burnt ? colour::grey : ink);
  }
}

void draw_ribbon(const Ribbon& ribbon, Canvas canvas, i32 ticks) {
  const bool glares = ribbon.lunge_left > lunge_ticks;
  for (i32 index = 0; index < ribbon.wake.size(); ++index) {
    const Stroke& stroke = ribbon.wake[index];
    const i32 hue = ribbon.lunge_left > 0 ? 3 : 1 + (ticks / 4 + index) % 15;
    canvas.as(index < 3 ? Role::decor : Role::scene)
        .line(origin + stroke.end(-1), origin + stroke.end(1), Colour::of(hue, 1 + index * 2 / 3));
  }
  const Colour tint = ribbon.lunge_left > 0 && (!glares || ticks / 4 % 2 == 1) ? colour::red : colour::white;
  canvas.line(origin + ribbon.end(-1), origin + ribbon.end(1), tint);
  canvas.as(Role::decor).disc(origin + round(ribbon.middle), glares ? 3 : 2, tint);
  canvas.as(Role::decor).disc(origin + round(ribbon.middle + towards(ribbon.course)), 1, colour::navy);
}

// For a terminal, the dot of the edge that is nearest to a corner on it.
Point shown_at(const Ground& ground, const Stepper& walker, Detail detail) {
  if (detail == Detail::fine) return origin + walker.at(plot_units);
  const Point corner = walker.nearest();
  Point plot = corner;
  for (const Point offset : cells_of({2, 2})) {
    if (ground.is_open(plot) && !ground.is_open(corner - offset)) plot = corner - offset;
  }
  return origin + plot * plot_units + Point{2, 1};
}

}  // namespace

void Claim::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  const i32 ticks = play.ticks();
  canvas.scenery([&] { draw_ground(*this, canvas); }, ground, campaign.stage, campaign.glowing());
  if (drawing()) draw_line(*this, canvas);
  for (const Ribbon& ribbon : ribbons) draw_ribbon(ribbon, canvas, ticks);
  const Colour ink = slow != 0 ? colour::orange : colour::cyan;
  for (const Detail detail : {Detail::fine, Detail::coarse}) {
    const Canvas view = canvas.only(detail);
    const auto draw_spark = [&](const Stepper& spark, Colour tint) {
      view.sprite(spark_sprite, shown_at(ground, spark, detail) - Point{3, 3}, {ticks / 4, tint});
    };
    for (const Spark& spark : sparks) draw_spark(spark, spark.kindling > 0 ? colour::grey : colour::yellow);
    if (play.level.has_fuse && drawing() && still_ticks >= fuse_delay_ticks) draw_spark(fuse, colour::orange);
    view.as(Role::avatar).sprite(pen_sprite, shown_at(ground, pen, detail) - Point{5, 5}, {.tint = ink});
  }
  const i32 share = percent(play.level);
  canvas.text({4, status_height}, concat(share, "/", goal_percent, "%"),
              share < goal_percent ? colour::white : colour::lime);
  if (play.level.has_slow_pen)
    canvas.text({156, status_height}, slow != 0 ? "> x2" : ">>> x1", ink, Align::right);
  campaign.draw(canvas, play, pen_point());
}

void Claim::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  if (subject == Subject::you) draw_centred(canvas, pen_sprite, centre, {.tint = colour::cyan});
  if (subject == Subject::danger) {
    Ribbon ribbon{{fixed(centre - origin + Point{4, 0}), 120, 10}};
    for (i32 age = 5; age > 0; --age)
      ribbon.wake.push({ribbon.middle - fixed(Point{2 * age, 0}), ribbon.angle - 10 * age, ribbon.reach});
    draw_ribbon(ribbon, canvas, 0);
  }
  if (subject == Subject::prize) {
    const Box piece{centre.x - 12, centre.y - 4, 24, 12};
    canvas.fill(piece, Colour::of(ground_hues[0], 3));
    canvas.only(Detail::fine).frame(piece, 1, colour::white);
  }
}

}  // namespace tickade::claim
