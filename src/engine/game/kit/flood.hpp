// Breadth-first search over a grid: what can be reached, and how far it is.
#pragma once

#include <optional>

#include "engine/base/containers.hpp"
#include "engine/game/kit/callback.hpp"

namespace tickade {

template <i32 Width, i32 Height>
class Flood {
 public:
  // Spreads from `start` to each neighbour for which `is_open(cell, distance)` holds, where
  // `distance` is the steps it would take to get there. Given `wraps_at`, the edges of that size are joined.
  Flood(Point start, Callback<bool, Point, i32> is_open, std::optional<Size> wraps_at = {}) {
    Queue<Point, Width * Height> frontier;
    frontier.push(start);
    steps_[start] = 1;
    while (!frontier.empty()) {
      const Point cell = frontier.pop();
      ++count_;
#pragma GCC unroll 4  // so that each step is a constant
      for (const Direction direction : directions) {
        const Point next = wraps_at ? wraps_at->wrap(cell + step(direction)) : cell + step(direction);
        if (steps_.get(next, 1) != 0 || !is_open(next, i32{steps_[cell]})) continue;
        steps_[next] = static_cast<i16>(steps_[cell] + 1);
        frontier.push(next);
      }
    }
  }

  bool reaches(Point cell) const { return steps_.get(cell) != 0; }
  // Of a cell that was reached.
  i32 distance(Point cell) const { return steps_[cell] - 1; }
  // How many cells were reached, with the start.
  i32 count() const { return count_; }

 private:
  Grid<i16, Width, Height> steps_;  // the distance plus one, so that 0 is unreached
  i32 count_ = 0;
};

}  // namespace tickade
