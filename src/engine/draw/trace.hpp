// Which points a line, a circle or a polygon covers. Both rasterisers use these, each on its own grid.
#pragma once

#include <algorithm>
#include <span>

#include "engine/base/geometry.hpp"

namespace tickade {

void trace_line(Point from, Point to, auto plot) {
  const Point span = to - from;
  const i32 steps = std::max({abs(span.x), abs(span.y), 1});
  for (i32 taken = 0; taken <= steps; ++taken) {
    plot(from + Point{round_div(span.x * taken, steps), round_div(span.y * taken, steps)});
  }
}

void trace_circle(Point centre, i32 radius, bool filled, auto plot) {
  const i32 outer = radius * (radius + 1);
  const i32 inner = filled || radius == 0 ? -1 : radius * (radius - 1);
  for (i32 y = -radius; y <= radius; ++y) {
    for (i32 x = -radius; x <= radius; ++x) {
      const i32 distance = x * x + y * y;
      if (distance > inner && distance <= outer) plot(centre + Point{x, y});
    }
  }
}

// The points of a grid, `spacing` apart and through the origin, that lie inside a polygon.
void trace_inside(std::span<const Point> corners, i32 spacing, auto plot) {
  const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
  for (i32 y = ceil_div(top.y, spacing); y * spacing <= bottom.y; ++y) {
    for (i32 x = ceil_div(left.x, spacing); x * spacing <= right.x; ++x) {
      // It is inside if a ray to the right crosses an odd number of sides.
      const Point at = Point{x, y} * spacing;
      bool inside = false;
      Point from = corners.back() - at;
      for (const Point corner : corners) {
        const Point to = corner - at;
        // A side through the point itself is not crossed, whichever way round the corners go.
        const bool to_the_right = sign(from.x * to.y - to.x * from.y) == (to.y > 0 ? 1 : -1);
        if ((from.y > 0) != (to.y > 0) && to_the_right) inside = !inside;
        from = to;
      }
      if (inside) plot(Point{x, y});
    }
  }
}

}  // namespace tickade
