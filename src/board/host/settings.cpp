#include "board/host/settings.hpp"

#include <algorithm>
#include <set>

#include <arpa/inet.h>
#include <toml++/toml.h>

#include "engine/base/text.hpp"

namespace tickade::board {
namespace {

constexpr auto setting_keys = std::to_array<std::string_view>(
    {"name", "timezone", "tries", "join", "timing", "late", "rate_limit", "rest_days", "proxies"});
constexpr auto weekday_names = std::to_array<std::string_view>(
    {"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"});
constexpr i64 most_tries = 100;
constexpr std::size_t longest_board_name = 120;

Error error_at(const toml::source_region& place, std::string cause) {
  return {std::move(cause), static_cast<i32>(place.begin.line), static_cast<i32>(place.begin.column)};
}

// Empty unless it is a string.
std::string text_of(const toml::node& node) { return std::string(trim(node.value_or(std::string_view()))); }

Result<> read_choice(std::string_view key, const toml::node& node, std::string_view off, std::string_view on,
                     bool& chosen) {
  const std::string word = lower(text_of(node));
  if (word != off && word != on) {
    return error_at(node.source(), concat(key, " must be \"", off, "\" or \"", on, "\""));
  }
  chosen = word == on;
  return Done{};
}

Result<> read_name(const toml::node& node, std::string& name) {
  name = text_of(node);
  if (!name.empty() && name.size() <= longest_board_name && printable(name) == name) return Done{};
  return error_at(node.source(), concat("name must be one line of text in quotes, of at most ",
                                        longest_board_name, " bytes"));
}

Result<> read_zone(const toml::node& node, Settings& settings) {
  const auto named = Zone::named(text_of(node));
  if (!named) return error_at(node.source(), named.error().cause);
  settings.zone = *named;
  settings.names_zone = true;
  return Done{};
}

Result<> read_tries(const toml::node& node, i32& tries) {
  const i64 number = node.value_exact<i64>().value_or(0);
  if (number < 1 || number > most_tries) {
    return error_at(node.source(), concat("tries must be a whole number from 1 to ", most_tries));
  }
  tries = static_cast<i32>(number);
  return Done{};
}

bool add_rest_day(const toml::node& node, Settings& settings) {
  std::string text = lower(text_of(node));
  if (const auto date = node.value_exact<toml::date>()) {
    text = concat(padded(date->year, 4), "-", padded(date->month, 2), "-", padded(date->day, 2));
  }
  for (i32 weekday = 0; weekday < count_of(weekday_names); ++weekday) {
    if (text.size() < 3 || !weekday_names[weekday].starts_with(text)) continue;
    settings.rest_days.weekdays[weekday] = true;
    return true;
  }
  const std::size_t dots = text.find("..");
  const auto first = Day::parse(trim(text.substr(0, dots)));
  const auto last = dots == std::string::npos ? first : Day::parse(trim(text.substr(dots + 2)));
  if (!first || !last || *last < *first) return false;
  settings.rest_days.spans.emplace_back(*first, *last);
  return true;
}

bool add_proxy(const toml::node& node, Settings& settings) {
  const std::string& address = settings.proxies.emplace_back(text_of(node));
  in6_addr room{};
  return inet_pton(AF_INET, address.c_str(), &room) == 1 || inet_pton(AF_INET6, address.c_str(), &room) == 1;
}

Result<> read_list(const toml::node& node, Settings& settings, bool (*add)(const toml::node&, Settings&),
                   const std::string& expected) {
  if (!node.is_array()) return error_at(node.source(), expected);
  for (const toml::node& item : *node.as_array()) {
    if (!add(item, settings)) return error_at(item.source(), expected);
  }
  return Done{};
}

Result<> read_setting(const toml::key& written, const toml::node& node, Settings& settings) {
  const std::string key = lower(written.str());
  if (key == "name") return read_name(node, settings.name);
  if (key == "timezone") return read_zone(node, settings);
  if (key == "tries") return read_tries(node, settings.tries);
  if (key == "join") return read_choice(key, node, "open", "invite", settings.invite_only);
  if (key == "timing") return read_choice(key, node, "off", "checked", settings.checks_timing);
  if (key == "late") return read_choice(key, node, "ranked", "apart", settings.late_apart);
  if (key == "rate_limit") return read_choice(key, node, "off", "on", settings.limits_rates);
  if (key == "rest_days") {
    return read_list(
        node, settings, add_rest_day,
        R"(rest_days must be a list such as ["sunday", "2026-05-01", "2026-12-21..2027-01-04"])");
  }
  if (key == "proxies") {
    return read_list(node, settings, add_proxy,
                     R"(proxies must be a list of addresses, such as ["127.0.0.1"])");
  }
  return error_at(written.source(), concat("unknown setting ", quote(key), suggestion(key, setting_keys)));
}

}  // namespace

bool RestDays::contains(Day day) const {
  return weekdays[day.weekday()] || std::ranges::any_of(spans, [&](const auto& span) {
           return day >= span.first && day <= span.second;
         });
}

Result<Settings> parse_settings(std::string_view text, Settings settings) try {
  std::set<std::string> seen;
  for (const auto& [key, node] : toml::parse(text)) {
    if (!seen.insert(lower(key.str())).second) {
      return error_at(key.source(), concat(quote(lower(key.str())), " is given twice"));
    }
    if (const auto read = read_setting(key, node, settings); !read) return read.error();
  }
  return settings;
} catch (const toml::parse_error& failure) {
  return error_at(failure.source(),
                  concat(printable(failure.description()), R"(; a line reads key = "text")"));
}

}  // namespace tickade::board
