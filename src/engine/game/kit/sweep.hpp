// Collisions along the whole of a tick's motion, so that nothing fast passes through anything thin.
#pragma once

#include <algorithm>

#include "engine/game/kit/angles.hpp"

namespace tickade {

// Moves `at` by `distance` along the unit vector `heading`, at most `stride` at a time and one axis at a
// time. Where `is_blocked(place)`, it stays put and bounces on that axis.
void bounce_along(FixedPoint& at, FixedPoint& heading, Fixed distance, Fixed stride, auto is_blocked) {
  for (; distance > 0; distance -= stride) {
    for (const auto axis : {&FixedPoint::x, &FixedPoint::y}) {
      FixedPoint next = at;
      next.*axis += heading.*axis * std::min(distance, stride);
      if (is_blocked(next)) {
        heading.*axis = -(heading.*axis);
      } else {
        at = next;
      }
    }
  }
}

// Whether a point that starts at `offset` from a circle's centre touches it while it moves by `motion`.
constexpr bool sweeps_circle(FixedPoint offset, FixedPoint motion, Fixed radius) {
  if (abs(offset.x) > radius + abs(motion.x) || abs(offset.y) > radius + abs(motion.y)) return false;
  const i64 whole = dot(motion, motion);
  const i64 nearest = std::clamp<i64>(-dot(offset, motion), 0, whole);
  return is_within(offset + motion * Fixed::from_thousandths(nearest * Fixed::one / std::max<i64>(whole, 1)),
                   radius);
}

}  // namespace tickade
