#include <algorithm>

#include "engine/game/kit/flood.hpp"
#include "games/snake/v1/game.hpp"

namespace tickade::snake::v1 {
namespace {

using Reach = Flood<largest.width, largest.height>;

i32 straight_run(const Floor& floor, Point from, Direction direction) {
  i32 length = 0;
  while (floor.get(from + step(direction) * (length + 1))) ++length;
  return length;
}

std::optional<Direction> first_heading(const Floor& floor, Point start) {
  std::optional<Direction> best;
  for (const Direction heading : {Direction::right, Direction::left, Direction::down, Direction::up}) {
    if (straight_run(floor, start, opposite(heading)) < 2) continue;
    if (!best || straight_run(floor, start, heading) > straight_run(floor, start, *best)) best = heading;
  }
  return best;
}

i32 floor_neighbours(const Floor& floor, Point cell) {
  return static_cast<i32>(
      std::ranges::count_if(directions, [&](Direction way) { return floor.get(cell + step(way)); }));
}

// Whether the floor among the eight cells around is all in one piece, so that any path can go round.
bool has_way_round(const Floor& floor, Point cell) {
  constexpr std::array<Point, 8> ring{{{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}}};
  i32 changes = 0;
  bool last = floor.get(cell + ring.back());
  for (const Point offset : ring) {
    const bool is_floor = floor.get(cell + offset);
    changes += is_floor != last ? 1 : 0;
    last = is_floor;
  }
  return changes <= 2;
}

}  // namespace

Result<Level> Snake::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  const auto start = grid.find_one('p', "start");
  if (!start) return start.error();

  Level level{.size = grid.size, .corner = centred_grid(grid.size), .start = *start};
  const Reach reach(*start, [&](Point cell, i32) { return grid.size.contains(cell) && grid[cell] != 'x'; });
  for (const Point cell : cells_of(grid.size)) {
    if (!reach.reaches(cell)) continue;
    level.floor[cell] = true;
    level.floor_cells.push(PackedCell::of(cell));
    level.open_edge = level.open_edge || !Box{1, 1, grid.size.width - 2, grid.size.height - 2}.contains(cell);
  }

  const auto heading = first_heading(level.floor, *start);
  if (!heading)
    return grid.error_at(*start, "the start needs two floor cells in a line beside it, for the body");
  if (reach.count() <= 3)
    return grid.error_at(*start, "the snake fills the floor, which leaves no room for fruit");
  level.heading = *heading;
  return level;
}

void Snake::start(Play& play) {
  const Level& level = play.level;
  floor = level.floor;
  floor_cells = level.floor_cells;
  steering = Steering(level.heading);
  for (const i32 behind : {2, 1, 0}) body.grow_to(level.start - step(level.heading) * behind);
  for (i32 wall = 0; wall < play.param(); ++wall) add_wall(play);
  place_fruit(play);
}

void Snake::add_wall(Play& play) {
  for (i32 draw = 0; draw < wall_draws; ++draw) {
    const i32 index = play.script().below(floor_cells.size());
    if (!can_wall(floor_cells[index], play.level)) continue;
    added_walls.push(floor_cells[index]);
    floor[floor_cells[index]] = false;
    floor_cells.erase(index);
    return;
  }
}

// A wall may not crowd the start, make a dead end or cut any floor off.
bool Snake::can_wall(Point cell, const Level& level) const {
  if (manhattan(cell, level.start) <= wall_clearance) return false;
  for (const Direction direction : directions) {
    const Point neighbour = cell + step(direction);
    if (floor.get(neighbour) && floor_neighbours(floor, neighbour) - 1 < 2) return false;
  }
  if (has_way_round(floor, cell)) return true;
  const Reach reach(level.start, [&](Point next, i32) { return floor[next] && next != cell; });
  return reach.count() == floor_cells.size() - 1;
}

void Snake::place_fruit(Play& play) {
  fruit = *place_food(
      play.script(), floor_cells.size(), [&](i32 index) { return floor_cells[index]; },
      [&](Point cell) { return body.covers(cell); });
  if (fruit == bug) bug_life = 0;
}

void Snake::place_bug(Play& play) {
  const auto placed = place_food(
      play.script(), floor_cells.size(), [&](i32 index) { return floor_cells[index]; },
      [&](Point cell) { return body.covers(cell) || cell == fruit; });
  bug = placed.value_or(Point{});
  bug_life = placed ? bug_ticks : 0;
}

void Snake::advance(Play& play) {
  since_step = 0;
  const Point next = body.head() + step(steering.take_turn());
  if (!floor.get(next) || body.blocks(next)) return die(play);
  if (next == fruit) return eat_fruit(play);

  body.move_to(next);
  if (bug_life > 0 && next == bug) {
    play.note(EventKind::bonus, play.level.centre_of(bug), 50 + 5 * ceil_div(bug_life, info.hz));
    hunger = 0;
    bug_life = 0;
  }
}

void Snake::eat_fruit(Play& play) {
  body.grow_to(fruit);
  play.note(EventKind::eat, play.level.centre_of(fruit), 10 + 5 * (first_interval - interval));
  ++eaten;
  interval = std::max(shortest_interval, first_interval - eaten / fruit_per_speed_up);
  hunger = 0;

  if (body.length() == floor_cells.size()) {
    play.note(EventKind::win, play.level.centre_of(fruit), win_bonus);
    return play.end(Outcome::won);
  }
  place_fruit(play);
  if (eaten % fruit_per_bug == 0) place_bug(play);
}

void Snake::die(Play& play) const {
  play.note(EventKind::die, play.level.centre_of(body.head()));
  play.end(Outcome::lost);
}

}  // namespace tickade::snake::v1
