// Which points a line or a circle covers. Both rasterisers use these, each on its own grid.
#pragma once

#include <algorithm>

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

}  // namespace tickade
