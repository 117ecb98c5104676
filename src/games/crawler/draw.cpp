#include "engine/game/kit/lookup.hpp"
#include "games/crawler/art.hpp"
#include "games/crawler/game.hpp"

namespace tickade::crawler {
namespace {

// Mushrooms keep to dull browns and greys, and leave every bright colour to what moves.
struct Season {
  Rgb soil;
  Rgb grass;
  Colour mushroom;
  Colour crawler;
};

constexpr std::array<Season, 4> seasons{{
    {.soil = {20, 14, 10}, .grass = {14, 52, 22}, .mushroom = Colour::of(2, 2), .crawler = Colour::of(14, 5)},
    {.soil = {24, 18, 6}, .grass = {36, 52, 10}, .mushroom = Colour::of(1, 1), .crawler = Colour::of(11, 5)},
    {.soil = {24, 10, 10}, .grass = {56, 36, 12}, .mushroom = Colour::of(3, 1), .crawler = Colour::of(1, 6)},
    {.soil = {8, 12, 26}, .grass = {28, 44, 62}, .mushroom = Colour::of(9, 2), .crawler = Colour::of(2, 5)},
}};

void draw_ground(const Season& season, Canvas canvas) {
  constexpr i32 top = status_height + lawn_top * tile;
  const Canvas decor = canvas.as(Role::decor);
  const Colour grass = canvas.exact(season.grass);
  canvas.background(canvas.exact(season.soil));
  canvas.as(Role::backdrop).fill({0, top, standard_screen.width, standard_screen.height - top}, grass);
  for (i32 blade = 0; blade < 40; ++blade) {
    decor.fill({blade * 4 + 1, top - 1 - blade * blade % 3, 2, 4}, grass);
    decor.fill({blade * 4 + 1, top + 3 + blade * blade * 7 % 43, 1, 2}, season.crawler.darker(4));
    decor.fill({blade * 61 % 160, 14 + blade * 3, 2, 1}, grass);
  }
}

void draw_segment(const Segment& segment, Point at, Colour colour, Canvas canvas) {
  const bool leads = segment.part != Part::body;
  draw_centred(canvas, leads ? head_sprite : body_sprite, at,
               {segment.cell.x, colour.lighter(leads ? 1 : 0), side_of(segment.way.x)});
  if (segment.armour > 0) draw_centred(canvas, armour_sprite, at - Point{leads ? 2 * segment.way.x : 0, 0});
  if (segment.part == Part::queen) draw_centred(canvas, crown_sprite, at - Point{0, 6});
}

void draw_spider(const Spider& spider, i32 ticks, Canvas canvas) {
  if (spider.stance == Stance::away) return;
  if (spider.has_mark()) canvas.ring(spider.mark, 10 + ticks / 8 % 2, colour::pink);
  Point at = spider.at;
  if (spider.stance == Stance::leaping) {
    const i32 flown = leap_ticks - spider.ticks_left;
    at += round(fixed(spider.mark - at) * (Fixed(flown) / leap_ticks)) -
          Point{0, flown * spider.ticks_left / 5};
  }
  draw_centred(canvas, spider_sprite, at, {spider.stance == Stance::crouching ? ticks / 4 : 0});
}

}  // namespace

void Crawler::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  const Season& season = in_turn(seasons, campaign.stage / 2);
  draw_ground(season, canvas);
  for (const Point cell : cells_of(garden_size)) {
    const auto [plant, wounds] = garden[cell];
    const Point at = centre_of(cell);
    if (plant == Plant::mushroom) draw_centred(canvas, mushroom_sprite, at, {2 * wounds, season.mushroom});
    if (plant == Plant::poisoned)
      draw_centred(canvas, poisoned_sprite, at, {2 * wounds, colour::violet.darker(2)});
    if (plant == Plant::puffball) draw_centred(canvas, puffball_sprite, at, {play.ticks() / 30});
  }
  for (const Puff& puff : puffs) {
    for (i32 degrees = 0; degrees < 360; degrees += 30) {
      const Point spore = round(towards(degrees + puff.age) * std::min(puff_radius - 3, 10 + 3 * puff.age));
      canvas.disc(puff.at + spore, (puff_ticks - puff.age) / 6, colour::white.darker(puff.age / 8));
    }
  }
  for (const Segment& segment : segments) draw_segment(segment, place_of(segment), season.crawler, canvas);
  for (const Point dart : darts) draw_centred(canvas, dart_sprite, dart);
  const Point here = round(gardener);
  draw_spider(spider, play.ticks(), canvas);
  draw_centred(
      canvas.as(Role::avatar), gnome_sprite, here,
      {.frame = (here.x + here.y) / 6, .facing = campaign.dying() ? Direction::up : Direction::right});

  if (streak > 1) {
    canvas.text({here.x + (here.x > 124 ? -20 : 20), here.y - 4}, concat("x", streak),
                streak == most_streak ? colour::yellow : colour::silver, Align::centre);
  }
  canvas.as(Role::decor)
      .fill({0, 191, seconds_left() * standard_screen.width / bed_seconds, 1}, colour::yellow);
  campaign.draw(canvas, play, here);
}

void Crawler::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  if (subject != Subject::prize)
    return draw_centred(canvas, subject == Subject::you ? gnome_sprite : spider_sprite, centre);
  for (i32 x = -2; x <= 2; ++x) {
    draw_segment({.cell = {x, 0}, .part = x == 2 ? Part::head : Part::body}, centre + Point{x * tile, 0},
                 seasons.front().crawler, canvas);
  }
}

}  // namespace tickade::crawler
