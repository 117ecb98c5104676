// Steering along one axis, for a thing that takes time to get going and to stop.
#pragma once

#include <algorithm>

#include "engine/base/fixed.hpp"

namespace tickade {

struct Handling {
  Fixed top_speed;
  Fixed grip;  // the most that the speed changes in a tick
};

struct Glide {
  Fixed at;
  Fixed speed;

  // Call on every tick, with a `push` of -1, 0 or 1. Pushing against the motion brakes twice as hard as
  // letting go, and either end stops it dead.
  constexpr void steer(i32 push, Handling handling, Fixed least, Fixed most) {
    const Fixed grip = push * sign(speed) < 0 ? handling.grip * 2 : handling.grip;
    speed += std::clamp(handling.top_speed * push - speed, -grip, grip);
    const Fixed wanted = at + speed;
    at = std::clamp(wanted, least, most);
    if (at != wanted) speed = 0;
  }

  // For bots: the push that brings it to rest within `slack` of `target`.
  constexpr i32 push_towards(Fixed target, Handling handling, Fixed slack) const {
    const Fixed error = target - (at + speed * abs(speed) / (handling.grip * 2));
    return abs(error) > slack ? sign(error) : 0;
  }
};

}  // namespace tickade
