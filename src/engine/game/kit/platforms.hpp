// Things that move by themselves along one axis, and may carry a rider.
#pragma once

#include <algorithm>

#include "engine/base/fixed.hpp"

namespace tickade {

// Goes to and fro between two ends.
struct Shuttle {
  Fixed at;
  Fixed speed;
  Fixed least;
  Fixed most;

  // Call on every tick. Gives how far it took a rider.
  constexpr Fixed advance() {
    const Fixed before = at;
    at = std::clamp(at + speed, least, most);
    if (at != before + speed) speed = -speed;
    return at - before;
  }

  // Where it will be, to within a tick's travel, if it turns at most once.
  constexpr Fixed after(i32 ticks) const {
    const Fixed straight = at + speed * ticks;
    return std::clamp(std::clamp(straight, least, most) * 2 - straight, least, most);
  }
};

// A loop of `Length` units that slides past for ever.
template <i32 Length>
struct Belt {
  Fixed start;  // where the loop begins, from 0 up to `Length`
  Fixed speed;

  constexpr void advance() {
    start = Fixed::from_thousandths(wrap((start + speed).thousandths(), Length * Fixed::one));
  }

  // The place on the loop that will be at `x` after so many ticks.
  constexpr i32 place_at(Fixed x, i32 ticks = 0) const {
    return wrap((x - start - speed * ticks).floor(), Length);
  }
};

}  // namespace tickade
