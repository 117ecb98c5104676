#include "engine/game/kit/timing.hpp"
#include "games/coil/game.hpp"

namespace tickade::coil {
namespace {

Result<Garden> garden_of(const MapGrid& grid) {
  const auto start = grid.find_one('p', "start");
  if (!start) return start.error();
  Garden garden{Maze(grid, "x"), *start, grid.find_all('o')};
  if (garden.berries.empty()) return grid.error_at({}, "this maze has no berry");
  const Maze::Search reached = garden.maze.search(*start);
  for (const Point cell : cells_of(grid.size)) {
    if (!reached.reaches(cell)) {
      if (grid[cell] == 'o') return grid.error_at(cell, "this berry is sealed off from the start");
    } else if (std::popcount(garden.maze.exits(cell)) < 2) {
      return grid.error_at(cell, "the snake cannot leave this dead end");
    }
  }
  return garden;
}

}  // namespace

Result<Level> Coil::load(const Map& map) {
  Level level{map.whole("speed"), map.whole("growth"), map.whole("seconds") * info.hz};
  for (const MapGrid& grid : map.grids) {
    const auto garden = garden_of(grid);
    if (!garden) return garden.error();
    level.gardens.push_back(*garden);
  }
  return level;
}

void Coil::start(Play& play) {
  first_garden = play.script().below(count_of(play.level.gardens));
  plant(play);
}

void Coil::plant(Play& play) {
  // The seed leaves a quarter of the bushes bare, so that a route learnt on one day is not the next day's.
  const std::vector<Point>& bushes = garden(play.level).berries;
  berries_left = count_of(bushes);
  for (const Point cell : bushes) berries[cell] = true;
  for (i32 draw = 0; draw < count_of(bushes) / 4; ++draw) {
    if (std::exchange(berries[bushes[play.script().below(count_of(bushes))]], false)) --berries_left;
  }
  hatch(play);
}

void Coil::hatch(Play& play) {
  body = {};
  body.grow_to(garden(play.level).start);
  heading = Direction::right;
  turns.clear();
  progress = 0;
  growth_left = first_growth;
  clock = std::max(1, play.level.clock_ticks - clock_lost_per_stage * stage);
  phase = Phase::ready;
  phase_ticks = ready_ticks;
}

void Coil::update(Play& play) {
  listen(play);
  if (phase == Phase::sliding) return slide(play);
  if (!runs_out(phase_ticks)) return;
  if (phase == Phase::ready) {
    phase = Phase::sliding;
  } else if (phase == Phase::cleared) {
    ++stage;
    plant(play);
  } else if (lives > 0) {
    hatch(play);
  } else {
    play.end(Outcome::lost);
  }
}

void Coil::listen(const Play& play) {
  if (!play.pressed(button::arrows)) return;
  const Direction turn = *arrow_asked(play);
  turns_age = 0;
  if (!turns.empty() && turns.back() == turn) return;
  if (turns.full()) turns.erase(0);
  turns.push(turn);
}

// The player's turn, or straight on, or round a corner. Nothing at a fork.
std::optional<Direction> Coil::choose_way(const Play& play) {
  const Mask open = ways(garden(play.level).maze);
  const auto is_open = [&](Direction way) { return (open & button_of(way)) != 0; };
  if (std::ranges::any_of(turns, is_open)) {
    while (!is_open(turns.front())) turns.erase(0);
    const Direction turn = turns.front();
    turns.erase(0);
    return turn;
  }
  if (++turns_age >= turn_memory) turns.clear();
  if (const auto held = arrow_asked(play); held && is_open(*held)) return held;
  if (is_open(heading)) return heading;
  if (std::has_single_bit(open)) return directions[std::countr_zero(open)];
  return std::nullopt;
}

void Coil::slide(Play& play) {
  const Maze& maze = garden(play.level).maze;
  if (runs_out(clock)) return die(play);
  if (clock <= hurry_ticks && clock % info.hz == 0) play.note(EventKind::warn, maze.centre_of(body.head()));
  if (progress < cell_span) progress += speed(play);
  if (progress < cell_span) return;
  const auto way = choose_way(play);
  if (!way) return;
  progress -= cell_span;
  heading = *way;
  const Point next = maze.next(body.head(), heading);
  if (growth_left > 0 ? body.covers(next) : body.blocks(next)) return die(play);
  if (growth_left > 0) {
    --growth_left;
    body.grow_to(next);
  } else {
    body.move_to(next);
  }
  if (std::exchange(berries[next], false)) eat(play);
}

void Coil::eat(Play& play) {
  const Point at = garden(play.level).maze.centre_of(body.head());
  growth_left += growth(play.level);
  play.note(EventKind::eat, at, berry_points * (stage + 1));
  if (--berries_left > 0) return;
  play.note(EventKind::level, at, clock / info.hz * points_per_second * (stage + 1));
  phase = Phase::cleared;
  phase_ticks = pause_ticks;
}

void Coil::die(Play& play) {
  --lives;
  play.note(EventKind::die, garden(play.level).maze.centre_of(body.head()));
  phase = Phase::dying;
  phase_ticks = pause_ticks;
}

Readings Coil::inspect(const Play& /*play*/) const {
  return {{"head_x", body.head().x}, {"head_y", body.head().y}, {"length", body.length()},
          {"berries", berries_left}, {"clock", clock},          {"lives", lives},
          {"level", stage}};
}

}  // namespace tickade::coil
