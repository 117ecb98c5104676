// What each seat does on each tick, kept as the ticks on which that changes.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "engine/game/buttons.hpp"

namespace tickade::netplay {

// A mask, or `absent` while a bot stands in.
using SeatInput = u8;
inline constexpr SeatInput absent = button::all + 1;

using SeatInputs = std::array<SeatInput, limits::players>;  // by seat

// By seat, and then by the slots that no seat takes. Several runs have fewer than twice as many slots as
// seats.
using BotInputs = std::array<SeatInput, 2 * limits::players>;

class InputTrack {
 public:
  // An input holds until the next, which is also the prediction for ticks not yet heard of.
  SeatInput at(i32 tick) const {
    const auto after = std::ranges::upper_bound(changes_, tick, {}, &Since::tick);
    return after == changes_.begin() ? SeatInput{} : std::prev(after)->input;
  }

  bool empty() const { return changes_.empty(); }
  i32 first_tick() const { return changes_.front().tick; }
  i32 last_tick() const { return empty() ? 0 : changes_.back().tick; }
  SeatInput last() const { return at(last_tick()); }

  void add(i32 tick, SeatInput input) {
    require(tick > last_tick(), "a seat's inputs must come in the order of their ticks");
    changes_.push_back({tick, input});
  }
  void forget_up_to(i32 tick) {
    changes_.erase(changes_.begin(), std::ranges::upper_bound(changes_, tick, {}, &Since::tick));
  }

 private:
  struct Since {
    i32 tick = 0;
    SeatInput input = 0;
  };

  std::vector<Since> changes_;
};

}  // namespace tickade::netplay
