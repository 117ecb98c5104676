// A token bucket for each key, in bounded memory.
#pragma once

#include <string>
#include <unordered_map>

#include "board/instant.hpp"
#include "engine/base/ints.hpp"

namespace tickade::board {

class RateLimit {
 public:
  // Allows `burst` at once, and then one each `interval`.
  RateLimit(i32 burst, Duration interval) : window_(burst * interval), interval_(interval) {}

  bool allows(const std::string& key, Instant now, i32 cost = 1);

 private:
  Duration window_;
  Duration interval_;
  std::unordered_map<std::string, Instant> full_at_;  // when each bucket will be full again
};

}  // namespace tickade::board
