// Floors joined by ladders or shafts, seen from the side: where each place leads, and how far all others are.
#pragma once

#include <vector>

#include "engine/game/contract.hpp"
#include "engine/game/kit/callback.hpp"

namespace tickade {

// A row of the grid is a storey, and a cell is a place to stand.
class Scaffold {
 public:
  static constexpr Size largest{20, 8};
  static constexpr i32 unreachable = 255;

  // `first` is where feet stand in the top left cell, and `pitch` how far apart cells are.
  // `joins(cell, next)` says whether one can go between a cell and the one to its right, or the one below.
  Scaffold(Size size, Point first, Point pitch, Callback<bool, Point, Point> joins)
      : size_(size), first_(first), pitch_(pitch) {
    for (const Point cell : cells_of(size)) {
      for (const Direction way : {Direction::right, Direction::down}) {
        const Point next = cell + step(way);
        if (!size.contains(next) || !joins(cell, next)) continue;
        exits_[cell] |= static_cast<u8>(button_of(way));
        exits_[next] |= static_cast<u8>(button_of(opposite(way)));
      }
    }
    distances_.assign(size.area() * size.area(), unreachable);
    for (const Point cell : cells_of(size)) measure_from(cell);
  }

  Size size() const { return size_; }
  Point place_of(Point cell) const { return first_ + Point{cell.x * pitch_.x, cell.y * pitch_.y}; }
  // The nearest.
  Point cell_at(Point feet) const {
    return {std::clamp(round_div(feet.x - first_.x, pitch_.x), 0, size_.width - 1),
            std::clamp(round_div(feet.y - first_.y, pitch_.y), 0, size_.height - 1)};
  }

  bool leads(Point cell, Direction way) const { return (exits_[cell] & button_of(way)) != 0; }
  // In cells.
  i32 distance(Point from, Point to) const { return distances_[pair_of(from, to)]; }

  // Between two cells, one can only go on or go back.
  bool can_go(Point feet, Direction way) const {
    const Point cell = cell_at(feet);
    const Point offset = feet - place_of(cell);
    if (offset == Point{}) return leads(cell, way);
    return (offset.x != 0) == (step(way).x != 0);
  }

 private:
  i32 pair_of(Point from, Point to) const {
    require(size_.contains(from) && size_.contains(to), "a cell is outside the ladders and floors");
    return size_.index(from) * size_.area() + size_.index(to);
  }

  void measure_from(Point start) {
    Queue<Point, largest.area()> frontier;
    frontier.push(start);
    distances_[pair_of(start, start)] = 0;
    while (!frontier.empty()) {
      const Point cell = frontier.pop();
      for (const Direction way : directions) {
        const Point next = cell + step(way);
        if (!leads(cell, way) || distance(start, next) != unreachable) continue;
        distances_[pair_of(start, next)] = static_cast<u8>(distance(start, cell) + 1);
        frontier.push(next);
      }
    }
  }

  Size size_;
  Point first_;
  Point pitch_;
  Grid<u8, largest.width, largest.height> exits_;
  std::vector<u8> distances_;
};

// Walks a whole unit at a time, so that it never misses a turning.
struct Walker {
  Point at;  // its feet
  Direction heading = Direction::right;
  i32 owed = 0;  // hundredths of a unit

  // Call on every tick: the steps to take at so many hundredths of a unit a tick.
  i32 steps_due(i32 speed) {
    const i32 steps = (owed + speed) / 100;
    owed = (owed + speed) % 100;
    return steps;
  }
};

}  // namespace tickade
