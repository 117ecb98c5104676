// What games of shooting upwards share: a cannon on a rail, and bolts.
#pragma once

#include <algorithm>

#include "engine/game/contract.hpp"
#include "engine/game/kit/callback.hpp"
#include "engine/game/kit/keys.hpp"

namespace tickade {

// Whether an offset lies in a box that reaches so far each way.
constexpr bool is_in_reach(FixedPoint offset, Point reach) {
  return abs(offset.x) <= reach.x && abs(offset.y) <= reach.y;
}

struct Bolt {
  FixedPoint at;  // its centre
  FixedPoint velocity;
};

// Moves each bolt, and removes those that leave the screen or for which `strikes(bolt)` holds.
template <i32 Capacity>
void fly_bolts(List<Bolt, Capacity>& bolts, Callback<bool, const Bolt&> strikes) {
  constexpr FixedBox sky{0, status_height, standard_screen.width, standard_screen.height - status_height};
  for (Bolt& bolt : bolts) bolt.at += bolt.velocity;
  bolts.erase_if([&](const Bolt& bolt) { return !sky.contains(bolt.at) || strikes(bolt); });
}

struct Cannon {
  static constexpr i32 y = 180;  // of its centre
  static constexpr Fixed speed = 1.4_fx;

  Fixed x = standard_screen.width / 2;
  Trigger<12> trigger;

  FixedPoint at() const { return {x, y}; }

  // Call on every tick.
  void steer(const Referee& play, i32 margin) {
    x = std::clamp<Fixed>(x + speed * play.stick().x, margin, standard_screen.width - margin);
    trigger.listen(play);
  }

  bool fires(bool loaded) {
    if (!loaded || !trigger.pulled()) return false;
    trigger.spend();
    return true;
  }
};

}  // namespace tickade
