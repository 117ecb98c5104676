#include "games/snake-vs/game.hpp"

namespace tickade::snake_vs {

Result<Level> SnakeVs::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  auto arena = Level::load(grid);
  for (i32 seat = 0; arena && seat < limits::players; ++seat) {
    const Point start = arena->starts[seat];
    for (i32 ahead = 1; ahead <= first_length; ++ahead) {
      if ((*arena)[start + step(arena->headings[seat]) * ahead] != '.')
        return grid.error_at(start, "a start needs three floor cells in a line beside it");
    }
  }
  return arena;
}

// Each starts as a head, and uncoils.
void SnakeVs::start(Play& play) {
  match.start(play, info.hz);
  for (const i32 player : match.standing()) {
    Serpent& snake = snakes[player];
    snake.body.grow_to(play.level.starts[match.seat(player)]);
    snake.steering = Steering(play.level.headings[match.seat(player)]);
    snake.owed = first_length - 1;
  }
  grow_fruit(play);
}

void SnakeVs::update(Play& play) {
  for (const i32 player : match.standing()) snakes[player].steering.listen(play, player);
  match.update(play, [&] {
    if (++since_step >= interval()) advance(play);
  });
}

bool SnakeVs::is_blocked(Point cell, const Level& level) const {
  bool blocked = level.is_wall(cell);
  for (const i32 player : match.standing()) blocked = blocked || snakes[player].blocks(cell);
  return blocked;
}

// Heads that would swap places each run into the other's neck.
void SnakeVs::advance(Play& play) {
  since_step = 0;
  versus::PerSlot<Point> next{};
  for (const i32 player : match.standing())
    next[player] = snakes[player].body.head() + step(snakes[player].steering.take_turn());

  versus::Slots crashed;
  for (const i32 player : match.standing()) {
    if (is_blocked(next[player], play.level)) crashed.add(player);
    for (const i32 rival : match.rivals_of(player)) {
      if (next[rival] == next[player]) crashed.add(player);
    }
  }
  for (const i32 player : match.standing()) {
    if (!crashed.has(player)) slither(player, next[player], play);
  }
  for (const i32 player : crashed) crash(player, play);
  grow_fruit(play);
}

void SnakeVs::slither(i32 player, Point next, Play& play) {
  Serpent& snake = snakes[player];
  if (snake.grows()) {
    snake.body.grow_to(next);
    --snake.owed;
  } else {
    snake.body.move_to(next);
  }
  if (!has_fruit(next)) return;
  fruit.erase_if([&](Point cell) { return cell == next; });
  snake.owed += growth_per_fruit;
  play.note(EventKind::eat, play.level.centre_of(next), fruit_points, player);
}

// The body turns to fruit, all but the tail, where another's head may have just arrived.
void SnakeVs::crash(i32 player, Play& play) {
  const auto& body = snakes[player].body;
  match.put_out(play, player, play.level.centre_of(body.head()));
  for (i32 index = 2; index + 1 < body.length() && !fruit.full(); index += cells_per_windfall)
    fruit.push(body[index]);
}

// There is one fruit for each player, at the least.
void SnakeVs::grow_fruit(Play& play) {
  const Size size = play.level.size;
  const auto is_taken = [&](Point cell) {
    bool taken = play.level.is_wall(cell) || has_fruit(cell);
    for (const i32 player : match.standing()) taken = taken || snakes[player].body.covers(cell);
    return taken;
  };
  while (fruit.size() < play.players()) {
    const auto cell = place_food(
        play.script(), size.area(), [&](i32 index) { return size.cell(index); }, is_taken);
    if (!cell) return;
    fruit.push(*cell);
  }
}

Readings SnakeVs::inspect(const Play& /*play*/) const {
  return snakes.front().body.readings(fruit.empty() ? Point{} : fruit.front());
}

}  // namespace tickade::snake_vs
