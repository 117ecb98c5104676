#include "board/instant.hpp"

#include "engine/base/date.hpp"
#include "engine/base/text.hpp"

namespace tickade::board {

std::string rfc3339(Instant instant) {
  const auto midnight = std::chrono::floor<std::chrono::days>(instant);
  const std::chrono::hh_mm_ss time(instant - midnight);
  return concat(Day{static_cast<i32>(midnight.time_since_epoch().count())}.text(), "T",
                padded(time.hours().count(), 2), ":", padded(time.minutes().count(), 2), ":",
                padded(time.seconds().count(), 2), "Z");
}

}  // namespace tickade::board
