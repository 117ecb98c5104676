// tickade.toml
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/calendar/zone.hpp"

namespace tickade::board {

// Days that break no streak, such as a class's weekends and holidays.
struct RestDays {
  std::array<bool, 7> weekdays{};
  std::vector<std::pair<Day, Day>> spans;  // both ends included

  bool contains(Day day) const;
};

struct Settings {
  std::string name = "Tickade";
  Zone zone;
  bool names_zone = false;  // the file does
  i32 tries = 1;
  bool invite_only = false;
  bool checks_timing = true;
  bool late_apart = false;
  bool limits_rates = true;
  RestDays rest_days;
  std::vector<std::string> proxies;  // the addresses whose forwarding headers count
};

// `text` has been through decode_text. What it leaves out stays as in `settings`.
Result<Settings> parse_settings(std::string_view text, Settings settings = {});

}  // namespace tickade::board
