// The one time zone in which a board names its days.
#pragma once

#include <string>
#include <string_view>

#include "board/instant.hpp"
#include "engine/base/date.hpp"
#include "engine/base/result.hpp"

namespace date {
class time_zone;
}

namespace tickade::board {

class Zone {
 public:
  Zone() = default;  // UTC

  // An IANA name, in either case.
  static Result<Zone> named(std::string_view name);
  // By TZ, else by the system's setting, else UTC.
  static Zone of_machine();

  std::string name() const;
  Day day_at(Instant instant) const;
  Instant end_of(Day day) const;

 private:
  explicit Zone(const date::time_zone* zone) : zone_(zone) {}

  const date::time_zone* zone_ = nullptr;  // null for UTC, which so needs no tzdata
};

}  // namespace tickade::board
