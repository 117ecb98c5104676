#pragma once

#include "engine/base/micros.hpp"

namespace tickade {

// Turns elapsed time into ticks, and keeps the remainder so that no frame rate gains or loses any.
class Pacer {
 public:
  static constexpr Micros most_catch_up = 250 * millisecond;

  explicit Pacer(i32 hz) : hz_(hz) {}

  i32 ticks_in(Micros elapsed) {
    owed_ += elapsed * hz_;
    const auto ticks = static_cast<i32>(owed_ / second);
    owed_ %= second;
    return ticks;
  }

  Micros until_next_tick() const { return (second - owed_ + hz_ - 1) / hz_; }

 private:
  i32 hz_;
  // In millionths of a tick. Starting halfway keeps a display of the same rate from seeing 0 ticks, then 2.
  i64 owed_ = second / 2;
};

}  // namespace tickade
