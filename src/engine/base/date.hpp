// A calendar day, with no time zone.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

#include "engine/base/ints.hpp"

namespace tickade {

struct Day {
  i32 number = 0;  // days since 1970-01-01

  // Exactly YYYY-MM-DD, and a day that exists.
  static std::optional<Day> parse(std::string_view text);
  std::string text() const;
  // 0 is Monday.
  constexpr i32 weekday() const { return wrap(number + 3, 7); }

  friend constexpr Day operator+(Day day, i32 days) { return {day.number + days}; }
  friend constexpr Day operator-(Day day, i32 days) { return {day.number - days}; }
  friend constexpr auto operator<=>(Day, Day) = default;
};

}  // namespace tickade
