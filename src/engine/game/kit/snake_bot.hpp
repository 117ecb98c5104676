// The mind of every snake's bot: the shortest way to the food that leaves a way out.
#pragma once

#include <optional>
#include <tuple>

#include "engine/game/kit/flood.hpp"
#include "engine/game/kit/snake.hpp"

namespace tickade {

struct SnakeWorld {
  Point food;
  std::optional<Size> wraps_at;
  bool tail_kills = false;  // even though it is about to move away
  bool detour = false;      // head away from the food, to break out of a loop that never gets safely to it
};

// Call on the last tick before a step, so that the button is up again before the next one.
template <i32 Width, i32 Height>
Mask steer_snake(const SnakeBody<Width, Height>& body, const Steering& steering, const SnakeWorld& world,
                 auto is_floor) {
  if (steering.has_turns()) return button::none;
  const i32 lingering = world.tail_kills ? 1 : 0;
  // A body cell opens once the tail has left it.
  Grid<i16, Width, Height> opens_after;
  for (i32 index = 0; index < body.length(); ++index) {
    opens_after[body[index]] = static_cast<i16>(body.length() - 1 - index + lingering);
  }

  // Lower is better. A snake that can catch up with its own body can follow it for ever.
  const auto cost_of = [&](Direction way, Point next) {
    const i32 growth = next == world.food ? 1 : 0;
    bool meets_body = false;
    const auto is_open = [&](Point cell, i32 steps) {
      const bool open = is_floor(cell) && (!body.covers(cell) || steps >= opens_after[cell] + growth);
      meets_body = meets_body || (open && body.covers(cell));
      return open;
    };
    const Flood<Width, Height> search(next, is_open, world.wraps_at);
    const i32 cramped = meets_body ? 0 : Width * Height - search.count();
    const i32 distance = search.reaches(world.food) ? search.distance(world.food) : Width * Height;
    return std::tuple{cramped, world.detour ? -distance : distance, way != steering.heading()};
  };

  Direction best = steering.heading();
  std::optional<std::tuple<i32, i32, bool>> best_cost;
  for (const Direction way : directions) {
    const Point next =
        world.wraps_at ? world.wraps_at->wrap(body.head() + step(way)) : body.head() + step(way);
    if (way == opposite(steering.heading()) || !is_floor(next) || opens_after[next] > 0) continue;
    if (const auto cost = cost_of(way, next); !best_cost || cost < *best_cost) {
      best = way;
      best_cost = cost;
    }
  }
  return best == steering.heading() ? button::none : button_of(best);
}

}  // namespace tickade
