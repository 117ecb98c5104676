#include "games/crawler/v1/game.hpp"

namespace tickade::crawler::v1 {
namespace {

constexpr i32 spider_mood_ticks = 24;
constexpr i32 flea_ticks = 200;

}  // namespace

void Crawler::start(Play& play) {
  garden = play.level.garden;
  for (i32 sown = 0; sown < play.level.mushrooms; ++sown) {
    sow(garden_size.cell(play.script().below(garden_size.area())));
  }
  start_wave(play);
}

void Crawler::sow(Point cell) {
  if (cell.y == 0 || cell.y == bottom_row || cell == goal || !garden_size.contains(cell)) return;
  if (garden[cell].strength == 0) garden[cell] = {.strength = mushroom_hits, .poisoned = false};
}

void Crawler::start_wave(Play& play) {
  play.script_for_level(wave);
  wave_ticks = 0;
  for (Rng& script : pest_scripts) script = Rng(play.script().next());
  release(play.level.length, play);
}

// Each wave, one more of the segments comes as a lone head, from the other side.
void Crawler::release(i32 length, Play& play) {
  const i32 loners = std::min(length - 1, wave + play.param());
  const i32 side = play.script().one_in(2) ? 1 : -1;
  segments.clear();
  for (i32 index = 0; index < length; ++index) {
    const bool alone = index < loners;
    const i32 way = alone ? -side : side;
    const i32 behind = alone ? 3 * index : index - loners;
    const Point cell{way > 0 ? -behind : garden_size.width - 1 + behind, 0};
    segments.push({cell - Point{way, 0}, cell, {way, 1}, static_cast<u16>(index <= loners)});
  }
  until_straggler = 0;
  until_pest = {play.level.spider_ticks, wave > 0 ? flea_ticks : 0, wave > 0 ? play.level.snail_ticks : 0};
}

// Damaged mushrooms grow back, and what was left of the crawler starts again from the top.
void Crawler::recover(Play& play) {
  for (const Point cell : cells_of(garden_size)) {
    if (garden[cell].strength > 0) garden[cell] = {.strength = mushroom_hits, .poisoned = false};
  }
  pests.clear();
  darts.clear();
  goal = gardener_start;
  gardener = centre_of(goal);
  if (!segments.empty()) release(segments.size(), play);
}

Fixed Crawler::speed(const Level& level) const {
  const i32 overtime = std::max(0, wave_ticks - patience_ticks) / info.hz;
  return std::min<Fixed>(tile, level.speed + speed_per_wave * wave + 0.03_fx * overtime);
}

void Crawler::update(Play& play) {
  if (reserve.wrecked > 0) {
    if (tick_down(reserve.wrecked)) recover(play);
    return;
  }
  ++wave_ticks;
  walk(play);
  fly_bolts(darts, [&](const Bolt& dart) { return dart_strikes(dart.at, play); });
  crawl(play.level);
  for (i32 species = 0; species < count_of(until_pest); ++species) {
    if (tick_down(until_pest[species])) send_pest(static_cast<Species>(species), play.level);
  }
  for (Pest& pest : pests) move_pest(pest, play.level);
  pests.erase_if([](const Pest& pest) { return !garden_size.contains(cell_under(pest.at)); });

  const FixedPoint here = fixed(gardener);
  reserve.reward(play, here);
  for (const Pest& pest : pests) {
    if (is_in_reach(pest.at - here, bite_reach)) reserve.lose(play, here);
  }
  for (const Segment& segment : segments) {
    if (segment.cell.y < lawn_top) continue;
    if (is_in_reach(fixed(place_of(segment)) - here, bite_reach)) reserve.lose(play, here);
  }

  if (tick_down(wave_pause)) {
    ++wave;
    start_wave(play);
  } else if (segments.empty() && wave_pause == 0) {
    wave_pause = pause_ticks;
    play.note(EventKind::level, {standard_screen.width / 2, 80}, wave_points * (wave + 1));
  }
}

// A press is a step of one cell, so the gardener is always in line with a column.
void Crawler::walk(Play& play) {
  for (const Direction direction : directions) {
    const Point next = goal + step(direction);
    if (!arrows.fires(play, direction)) continue;
    if (is_walkable(next) && manhattan(centre_of(next), gardener) <= 3 * tile) goal = next;
  }
  const Point to_go = centre_of(goal) - gardener;
  gardener += Point{sign(to_go.x), sign(to_go.y)} * walking_speed;

  tick_down(reload);
  trigger.listen(play);
  if (!trigger.pulled() || reload > 0 || darts.full()) return;
  reload = reload_ticks;
  darts.push({fixed(gardener), {0, -dart_speed}});
  play.note(EventKind::shoot, gardener);
}

void Crawler::crawl(const Level& level) {
  if (tick_down(until_straggler) && !segments.empty() && !segments.full()) {
    const i32 way = gardener.x < standard_screen.width / 2 ? -1 : 1;
    const Point cell{way > 0 ? -1 : garden_size.width, lawn_top};
    segments.push({.from = cell, .cell = cell, .way = {way, 1}, .is_head = 1});
  }
  progress += speed(level);
  if (progress < tile) return;
  progress -= tile;
  for (i32 index = segments.size() - 1; index >= 0; --index) {
    Segment& segment = segments[index];
    if (segment.is_head != 0) {
      steer(segment);
    } else {
      const Segment& leader = segments[index - 1];
      segment = {segment.cell, leader.cell, leader.way, 0, leader.plunging};
    }
  }
}

void Crawler::steer(Segment& head) {
  head.from = head.cell;
  if (head.cell.y == bottom_row) {
    head.plunging = 0;
    head.way.y = -1;
    if (until_straggler == 0) until_straggler = straggler_ticks;
  } else if (head.cell.y <= lawn_top) {
    head.way.y = 1;
  }
  const Point ahead = head.cell + Point{head.way.x, 0};
  const Mushroom mushroom = garden.get(ahead);
  if (mushroom.poisoned && head.way.y > 0) head.plunging = 1;
  const bool at_edge = head.way.x > 0 ? ahead.x >= garden_size.width : ahead.x < 0;
  if (at_edge || mushroom.strength > 0 || head.plunging != 0) {
    head.cell.y += head.way.y;
    head.way.x = -head.way.x;
  } else {
    head.cell = ahead;
  }
}

void Crawler::send_pest(Species species, const Level& level) {
  const auto index = static_cast<i32>(species);
  until_pest[index] = std::array{level.spider_ticks, flea_ticks, level.snail_ticks}[index];
  Rng fate(pest_scripts[index].next());
  if (pests.full() || std::ranges::count(pests, species, &Pest::species) > 0) return;
  const i32 way = fate.one_in(2) ? 1 : -1;
  Point cell{way > 0 ? 0 : garden_size.width - 1, lawn_top - 3};
  FixedPoint velocity{0.6_fx * way, 0};
  if (species == Species::snail) cell.y = fate.between(2, lawn_top - 6);
  if (species == Species::flea) {
    i32 on_lawn = 0;
    for (const Point at : cells_of({garden_size.width, garden_size.height - lawn_top})) {
      on_lawn += sign(garden[at + Point{0, lawn_top}].strength);
    }
    if (on_lawn >= bare_lawn) return;
    cell = {fate.below(garden_size.width), 0};
    velocity = {0, 1.5_fx};
  }
  pests.push({{fixed(centre_of(cell)), velocity}, species, way, 0, 0, fate});
}

// Spiders eat mushrooms, fleas sow them and snails poison them.
void Crawler::move_pest(Pest& pest, const Level& level) {
  const Point cell = cell_under(pest.at);
  if (pest.species == Species::spider) {
    const Fixed pace = std::min<Fixed>(4, (speed(level) + 0.6_fx) / 2);
    if (pest.age++ % spider_mood_ticks == 0) {
      pest.velocity.x = pest.fate.one_in(3) ? 0 : pace * pest.way;
      if (pest.velocity.y == 0 || pest.fate.one_in(5)) pest.velocity.y = pest.velocity.y > 0 ? -pace : pace;
    }
    if (pest.at.y >= centre_of({0, bottom_row}).y - pace) pest.velocity.y = -pace;
    if (cell.y < lawn_top - 2) pest.velocity.y = pace;
    garden[cell] = {};
  } else if (pest.species == Species::snail) {
    garden[cell].poisoned = garden[cell].strength > 0;
  } else if (cell_under(pest.at + pest.velocity) != cell && pest.fate.one_in(4)) {
    sow(cell);
  }
  pest.at += pest.velocity;
}

bool Crawler::dart_strikes(FixedPoint at, Play& play) {
  const Point cell = cell_under(at);
  for (i32 index = 0; index < segments.size(); ++index) {
    const Segment segment = segments[index];
    if (abs(segment.cell.y - cell.y) > 1 || !is_in_reach(fixed(place_of(segment)) - at, dart_reach)) continue;
    const i32 points = segment.is_head != 0 ? head_points : body_points;
    play.note(EventKind::explode, place_of(segment), wave_ticks < patience_ticks ? points : body_points);
    segments.erase(index);
    if (index < segments.size()) segments[index].is_head = 1;
    sow(segment.cell);
    return true;
  }
  if (strikes_pest(at, play)) return true;
  if (garden[cell].strength == 0) return false;
  if (--garden[cell].strength == 0) garden[cell] = {};
  play.note(EventKind::hit, floor(at), garden[cell].strength == 0 ? mushroom_points : 0);
  return true;
}

bool Crawler::strikes_pest(FixedPoint at, Play& play) {
  for (i32 index = 0; index < pests.size(); ++index) {
    Pest& pest = pests[index];
    if (!is_in_reach(pest.at - at, dart_reach + Point{1, 1})) continue;
    if (pest.species == Species::flea && pest.wounds++ == 0) {
      pest.velocity.y *= 2;
      play.note(EventKind::hit, floor(at));
      return true;
    }
    const i32 band = std::min(abs(gardener.y - pest.at.y.round()) / spider_band, count_of(spider_points) - 1);
    const std::array points{spider_points[band], flea_points, snail_points};
    play.note(EventKind::bonus, floor(pest.at),
              wave_ticks < patience_ticks ? points[static_cast<i32>(pest.species)] : 0);
    pests.erase(index);
    return true;
  }
  return false;
}

Readings Crawler::inspect(const Play& /*play*/) const {
  return {{"level", wave},         {"lives", reserve.lives},   {"segments", segments.size()},
          {"pests", pests.size()}, {"gardener_x", gardener.x}, {"gardener_y", gardener.y}};
}

}  // namespace tickade::crawler::v1
