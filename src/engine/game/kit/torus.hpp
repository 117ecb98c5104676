// A field whose edges are joined, for things that move freely.
#pragma once

#include "engine/base/geometry.hpp"

namespace tickade {

// Every point given to it is less than one field outside.
struct Torus {
  Box box;

  constexpr FixedPoint wrap(FixedPoint at) const {
    return {into(at.x, box.x, box.width), into(at.y, box.y, box.height)};
  }

  // The shortest way from one point to another.
  constexpr FixedPoint offset(FixedPoint from, FixedPoint to) const {
    return {into(to.x - from.x, -box.width / 2, box.width), into(to.y - from.y, -box.height / 2, box.height)};
  }

  // Calls draw(centre) once, and again for each edge that the thing hangs over.
  void each_image(Point centre, i32 radius, auto draw) const {
    for (const Point copy : cells_of({3, 3})) {
      const Point at = centre + Point{(copy.x - 1) * box.width, (copy.y - 1) * box.height};
      if (box.overlaps({at.x - radius, at.y - radius, 2 * radius + 1, 2 * radius + 1})) draw(at);
    }
  }

 private:
  static constexpr Fixed into(Fixed value, i32 first, i32 length) {
    if (value < first) return value + length;
    return value < first + length ? value : value - length;
  }
};

}  // namespace tickade
