// Things that are thrown, bounce or fall.
#pragma once

#include "engine/base/geometry.hpp"

namespace tickade {

// `pull` is what gravity adds to the downward speed in a tick.
struct Body {
  FixedPoint at;
  FixedPoint velocity;

  // A throw that is at `to` after so many ticks.
  static constexpr Body lobbed(FixedPoint from, FixedPoint to, i32 ticks, Fixed pull) {
    return {from, {(to.x - from.x) / ticks, (to.y - from.y - drop(ticks, pull)) / ticks}};
  }

  constexpr void fly(Fixed pull) {
    velocity.y += pull;
    at += velocity;
  }

  // Flies for `pace` ticks, one axis at a time, and stays put on an axis where `is_blocked(place)`.
  // Gives the side on which it was stopped, as -1, 0 or 1 on each axis. How it rebounds is up to the caller.
  constexpr Point fly_until(auto is_blocked, Fixed pull, Fixed pace = 1) {
    Point stopped;
    velocity.y += pull * pace;
    if (const FixedPoint next{at.x + velocity.x * pace, at.y}; is_blocked(next)) {
      stopped.x = sign(velocity.x);
    } else {
      at = next;
    }
    if (const FixedPoint next{at.x, at.y + velocity.y * pace}; is_blocked(next)) {
      stopped.y = sign(velocity.y);
    } else {
      at = next;
    }
    return stopped;
  }

  // Where it will be if nothing stops it.
  constexpr FixedPoint after(i32 ticks, Fixed pull) const {
    return at + velocity * ticks + FixedPoint{0, drop(ticks, pull)};
  }

 private:
  static constexpr Fixed drop(i32 ticks, Fixed pull) { return pull * (ticks * (ticks + 1) / 2); }
};

}  // namespace tickade
