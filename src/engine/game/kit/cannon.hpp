// What games of shooting upwards share: a cannon on a rail, bolts, and ships in reserve.
#pragma once

#include <algorithm>

#include "engine/game/contract.hpp"
#include "engine/game/kit/timing.hpp"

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
void fly_bolts(List<Bolt, Capacity>& bolts, auto strikes) {
  constexpr FixedBox sky{0, status_height, standard_screen.width, standard_screen.height - status_height};
  for (Bolt& bolt : bolts) bolt.at += bolt.velocity;
  bolts.erase_if([&](const Bolt& bolt) { return !sky.contains(bolt.at) || strikes(bolt); });
}

struct Cannon {
  static constexpr i32 y = 180;  // of its centre
  static constexpr Fixed speed = 1.4_fx;
  static constexpr i32 memory_ticks = 12;

  Fixed x = standard_screen.width / 2;
  i32 trigger = 0;  // ticks for which A is still remembered, so that a press just too early is not lost

  FixedPoint at() const { return {x, y}; }

  // Call on every tick.
  void steer(const Referee& play, i32 margin) {
    x = std::clamp<Fixed>(x + speed * play.stick().x, margin, standard_screen.width - margin);
    runs_out(trigger);
    if (play.held(button::a)) trigger = memory_ticks;
  }

  bool fires(bool loaded) {
    if (!loaded || trigger == 0) return false;
    trigger = 0;
    return true;
  }
};

// Three lives, and one more at a score and at each doubling of it.
struct Reserve {
  static constexpr i32 wreck_ticks = 90;

  i32 next_extra = 0;
  i32 lives = 3;
  i32 wrecked = 0;  // ticks left

  void lose(Referee& play, FixedPoint at) {
    if (wrecked > 0) return;
    wrecked = wreck_ticks;
    play.note(EventKind::die, floor(at));
    if (--lives == 0) play.end(Outcome::lost);
  }

  void reward(Referee& play, FixedPoint at) {
    if (play.over() || play.score() < next_extra) return;
    next_extra *= 2;
    ++lives;
    play.note(EventKind::power, floor(at));
  }
};

}  // namespace tickade
