#include <tuple>

#include "engine/game/kit/flood.hpp"
#include "games/snake/game.hpp"

namespace tickade::snake {
namespace {

using Search = Flood<largest.width, largest.height>;

// Lower is better: first whether the move leaves room to live, then how near it is to food.
std::tuple<i32, i32> cost_of(const Snake& snake, Point next) {
  // A body cell opens once the tail has left it.
  Grid<i16, largest.width, largest.height> opens_after;
  const i32 growth = next == snake.fruit ? 1 : 0;
  for (i32 index = 0; index < snake.body.length(); ++index) {
    opens_after[snake.body[index]] = static_cast<i16>(snake.body.length() - 1 - index + growth);
  }
  const Search search(next,
                      [&](Point cell, i32 steps) { return snake.floor[cell] && steps >= opens_after[cell]; });

  const i32 lacking_room = std::max(0, snake.body.length() + growth - search.count());
  const bool bug_in_reach = snake.bug_life > 0 && search.reaches(snake.bug) &&
                            (search.distance(snake.bug) + 1) * snake.interval < snake.bug_life;
  const Point food = bug_in_reach ? snake.bug : snake.fruit;
  return {lacking_room, search.reaches(food) ? search.distance(food) : largest.area()};
}

}  // namespace

Mask Snake::bot(const Play& /*play*/, i32 /*player*/) const {
  // One decision a step, on its last tick, so that the button is up again before the next.
  if (since_step + 1 < interval || steering.has_turns()) return button::none;

  const Direction heading = steering.heading();
  Direction best = heading;
  std::optional<std::tuple<i32, i32>> best_cost;
  for (const Direction way : directions) {
    const Point next = body.head() + step(way);
    if (way == opposite(heading) || !floor.get(next) || body.blocks(next)) continue;
    const auto cost = cost_of(*this, next);
    if (!best_cost || cost < *best_cost || (cost == *best_cost && way == heading)) {
      best = way;
      best_cost = cost;
    }
  }
  return best == heading ? button::none : button_of(best);
}

}  // namespace tickade::snake
