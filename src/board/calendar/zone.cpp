#include "board/calendar/zone.hpp"

#include <cstdlib>

#include <date/tz.h>

#include "engine/base/text.hpp"

namespace tickade::board {

Result<Zone> Zone::named(std::string_view name) try {
  const std::string wanted = lower(name);
  if (wanted == "utc" || wanted == "etc/utc") return Zone();
  std::vector<std::string_view> names;
  for (const date::time_zone& zone : date::get_tzdb().zones) {
    if (lower(zone.name()) == wanted) return Zone(&zone);
    names.emplace_back(zone.name());
  }
  const auto near = closest(name, names);
  return Error{concat("unknown time zone ", quote(name),
                      near ? concat("; did you mean '", *near, "'?") : "; give one such as 'Europe/Madrid'")};
} catch (const std::exception& failure) {
  return Error{concat("the time zones cannot be read; install tzdata (", trim(failure.what()), ")")};
}

Zone Zone::of_machine() {
  if (const char* variable = std::getenv("TZ")) {
    const std::string_view name = variable;
    if (const auto zone = named(name.substr(name.starts_with(':') ? 1 : 0))) return *zone;
  }
  try {
    return Zone(date::current_zone());
  } catch (const std::exception&) {
    return {};
  }
}

std::string Zone::name() const { return zone_ ? zone_->name() : "UTC"; }

Day Zone::day_at(Instant instant) const {
  const Duration local = zone_ ? zone_->to_local(instant).time_since_epoch() : instant.time_since_epoch();
  return {static_cast<i32>(std::chrono::floor<std::chrono::days>(local).count())};
}

Instant Zone::end_of(Day day) const {
  const std::chrono::days next(day.number + 1);
  // Where the clocks change at midnight, it may come twice or never.
  return zone_ ? Instant(zone_->to_sys(date::local_days(next), date::choose::earliest)) : Instant(next);
}

}  // namespace tickade::board
