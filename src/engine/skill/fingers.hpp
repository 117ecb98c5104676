// The buttons that a modelled player has down, and how soon they can change.
#pragma once

#include <algorithm>
#include <vector>

#include "engine/game/buttons.hpp"
#include "engine/skill/skill.hpp"

namespace tickade {

// Buttons that go down together, such as the two arrows of a diagonal, count as one press.
class Fingers {
 public:
  Fingers(i32 hz, i32 presses_per_second)
      : hz_(hz),
        shortest_(ceil_div(hz * shortest_press_ms, 1000)),
        press_gap_(hz * 2 / (3 * presses_per_second)),
        presses_(presses_per_second, -hz) {}

  Mask down() const { return down_; }
  i32 shortest_press() const { return shortest_; }

  // The first tick at which the buttons can become `wanted`.
  i32 ready_for(Mask wanted) const {
    const i32 settled = changed_ + shortest_;
    if ((wanted & ~down_) == 0) return settled;
    return std::max({settled, presses_.back() + press_gap_, presses_.front() + hz_});
  }

  void change(Mask wanted, i32 tick) {
    if ((wanted & ~down_) != 0) {
      presses_.erase(presses_.begin());
      presses_.push_back(tick);
    }
    if (wanted != down_) changed_ = tick;
    down_ = wanted;
  }

 private:
  i32 hz_;
  i32 shortest_;
  i32 press_gap_;             // a short burst may be quicker than the steady rate
  std::vector<i32> presses_;  // the ticks of as many as fit in a second, oldest first
  i32 changed_ = -hz_;
  Mask down_ = button::none;
};

}  // namespace tickade
