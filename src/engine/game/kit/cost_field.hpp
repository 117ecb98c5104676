// Cheapest paths over a grid whose cells differ in cost. It is a plain value, so a state can keep one for
// many hunters to follow, and spread it again now and then.
#pragma once

#include "engine/game/kit/callback.hpp"
#include "engine/game/kit/grid_walk.hpp"

namespace tickade {

template <i32 Width, i32 Height>
class CostField {
 public:
  static constexpr i32 none = 30'000;

  // Spreads from `source` as far as a cost of `most`. `cost_of(cell)` is 0 where there is no way through.
  void spread(Point source, Callback<i32, Point> cost_of, i32 most = none - 1) {
    spread_inline(source, cost_of, most);
  }

  // The same, faster and larger: for where this is most of a tick's work.
  void spread_inline(Point source, auto cost_of, i32 most = none - 1) {
    costs_.fill(none);
    costs_[source] = 0;
    Queue<Point, Width * Height> frontier;
    Grid<bool, Width, Height> queued;
    frontier.push(source);
    while (!frontier.empty()) {
      const Point cell = frontier.pop();
      const i32 so_far = costs_[cell];
      queued[cell] = false;
      for (const Direction way : directions) {
        const Point next = cell + step(way);
        const i32 known = costs_.get(next);
        if (known <= so_far + 1) continue;
        const i32 cost = so_far + cost_of(next);
        if (cost == so_far || cost >= known || cost > most) continue;
        costs_[next] = static_cast<i16>(cost);
        if (!std::exchange(queued[next], true)) frontier.push(next);
      }
    }
  }

  i32 at(Point cell) const { return costs_.get(cell, none); }
  bool reaches(Point cell) const { return at(cell) != none; }

  // From a cell that it reaches, towards the source.
  Direction way_back(Point cell, Direction preferred = Direction::up) const {
    return cheapest_way(preferred, [&](Direction way) { return at(cell + step(way)); });
  }

  // The first step from the source towards another cell that it reaches.
  Direction way_to(Point cell) const {
    Direction back = Direction::up;
    for (; at(cell) > 0; cell += step(back)) back = way_back(cell, back);
    return opposite(back);
  }

  // The cell, other than the source, whose cost less `reward_of(cell)` is least. A reward of 0 is none.
  std::optional<Point> best(auto reward_of) const {
    std::optional<Point> found;
    i32 least = none;
    for (const Point cell : cells_of({Width, Height})) {
      if (at(cell) == 0 || !reaches(cell)) continue;
      if (const i32 reward = reward_of(cell); reward > 0 && at(cell) - reward < least) {
        least = at(cell) - reward;
        found = cell;
      }
    }
    return found;
  }

 private:
  Grid<i16, Width, Height> costs_;
};

}  // namespace tickade
