// The one source of randomness: mulberry32. Stored replays depend on every bit of it.
#pragma once

#include <utility>

#include "engine/base/ints.hpp"

namespace tickade {

// Make one draw a statement: compilers evaluate the arguments of a call in different orders.
class Rng {
 public:
  constexpr Rng() = default;
  constexpr explicit Rng(u32 seed) : state_(seed) {}

  constexpr u32 next() {
    state_ += 0x6D2B79F5U;
    u32 mixed = (state_ ^ (state_ >> 15)) * (state_ | 1U);
    mixed ^= mixed + (mixed ^ (mixed >> 7)) * (mixed | 61U);
    return mixed ^ (mixed >> 14);
  }

  // From 0 to limit - 1.
  constexpr i32 below(i32 limit) {
    require(limit > 0, "a random number needs a limit above 0");
    return static_cast<i32>((u64{next()} * static_cast<u64>(limit)) >> 32);
  }

  // From low to high, both included.
  constexpr i32 between(i32 low, i32 high) { return low + below(high - low + 1); }
  constexpr bool one_in(i32 odds) { return below(odds) == 0; }

  constexpr void shuffle(auto& items) {
    for (i32 last = count_of(items) - 1; last > 0; --last) {
      const i32 other = below(last + 1);
      std::swap(items[last], items[other]);
    }
  }

  // An unrelated stream for each `branch`. Draws nothing from this one.
  constexpr Rng derive(u32 branch) const {
    const u32 salt = Rng(branch).next();
    return Rng(Rng(state_ ^ salt).next());
  }

  constexpr u32 state() const { return state_; }

 private:
  u32 state_ = 0;
};

}  // namespace tickade
