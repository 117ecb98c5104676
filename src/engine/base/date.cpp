#include "engine/base/date.hpp"

#include <algorithm>
#include <chrono>

#include "engine/base/text.hpp"

namespace tickade {

std::optional<Day> Day::parse(std::string_view text) {
  if (text.size() != 10 || text[4] != '-' || text[7] != '-' || std::ranges::count_if(text, is_digit) != 8) {
    return std::nullopt;
  }
  const auto part = [&](std::size_t at, std::size_t digits) {
    return static_cast<i32>(*parse_whole(text.substr(at, digits)));
  };
  const auto date = std::chrono::year(part(0, 4)) / part(5, 2) / part(8, 2);
  if (!date.ok()) return std::nullopt;
  return Day{static_cast<i32>(std::chrono::sys_days(date).time_since_epoch().count())};
}

std::string Day::text() const {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(number))};
  return concat(padded(int{date.year()}, 4), "-", padded(unsigned{date.month()}, 2), "-",
                padded(unsigned{date.day()}, 2));
}

}  // namespace tickade
