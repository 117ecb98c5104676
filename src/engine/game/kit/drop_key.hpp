// Down, in a game of falling pieces, read so that no single tap drops one.
#pragma once

#include "engine/game/kit/timing.hpp"
#include "engine/game/referee.hpp"

namespace tickade {

class DropKey {
 public:
  static constexpr i32 hold_ticks = 15;
  static constexpr i32 double_tap_ticks = 24;

  // Call on every tick. True on a second tap, and once Down has been held.
  bool fires(const Referee& play) {
    tick_down(window_);
    if (play.pressed(button::down)) {
      const bool is_second = window_ > 0;
      window_ = is_second ? 0 : double_tap_ticks;
      return is_second;
    }
    return play.held(button::down) && window_ == double_tap_ticks - hold_ticks;
  }

  // Whether a press has begun a drop that another would finish.
  bool is_armed() const { return window_ > 0; }
  // For each new piece, so that a press meant for the last cannot drop it.
  void disarm() { window_ = 0; }

 private:
  i32 window_ = 0;  // ticks left
};

}  // namespace tickade
