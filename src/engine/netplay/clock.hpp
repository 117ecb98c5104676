// The room's clock, as told by pings. The quickest of the latest few is believed, since it met no queue.
#pragma once

#include <algorithm>

#include "engine/base/containers.hpp"
#include "engine/netplay/messages.hpp"

namespace tickade::netplay {

class RoomClock {
 public:
  bool known() const { return !samples_.empty(); }
  bool sure() const { return samples_.full(); }
  Micros at(Micros own_clock) const { return own_clock + best_.offset; }
  Micros round_trip() const { return best_.round_trip; }

  void note(const Pong& pong, Micros own_clock) {
    if (samples_.full()) samples_.erase(0);
    const Micros round_trip = own_clock - pong.ping;
    samples_.push({round_trip, pong.clock + round_trip / 2 - own_clock});
    best_ = *std::ranges::min_element(samples_, {}, &Sample::round_trip);
  }

 private:
  struct Sample {
    Micros round_trip = 0;
    Micros offset = 0;
  };

  List<Sample, 8> samples_;
  Sample best_;
};

}  // namespace tickade::netplay
