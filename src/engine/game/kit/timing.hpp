// Things that happen every so often.
#pragma once

#include "engine/base/ints.hpp"

namespace tickade {

// A beat whose period need not be a whole number of ticks. It never drifts: beat n comes on the
// first tick at which n periods have passed.
class Metronome {
 public:
  constexpr Metronome() = default;
  // The period is at least one tick.
  constexpr Metronome(i32 period_ms, i32 hz) : period_(period_ms * hz) {
    require(period_ >= one_tick, "a Metronome's period is shorter than a tick");
  }

  constexpr bool beats_next() const { return elapsed_ + one_tick >= period_; }

  // Call on every tick.
  constexpr bool beats() {
    const bool due = beats_next();
    elapsed_ += due ? one_tick - period_ : one_tick;
    return due;
  }

 private:
  static constexpr i32 one_tick = 1000;

  i32 period_ = one_tick;
  i32 elapsed_ = 0;
};

// A held button that acts at once, again after a delay, and from then on at a steady rate.
template <i32 Delay, i32 Every>
class KeyRepeat {
 public:
  // Call on every tick.
  constexpr bool fires(bool held) {
    held_ticks_ = held ? held_ticks_ + 1 : 0;
    return held_ticks_ == 1 || (held_ticks_ > Delay && (held_ticks_ - Delay - 1) % Every == 0);
  }

 private:
  i32 held_ticks_ = 0;
};

// Counts a timer down to 0. True on the tick that it gets there.
constexpr bool tick_down(i32& ticks_left) { return ticks_left > 0 && --ticks_left == 0; }
// The name that tick_down was released under.
constexpr bool runs_out(i32& ticks_left) { return tick_down(ticks_left); }

}  // namespace tickade
