#include "client/player/settings.hpp"

#include <algorithm>

namespace tickade {
namespace {

std::string_view switch_text(bool on) { return on ? "on" : "off"; }

std::vector<std::pair<std::string, std::string>> lines_of(const Settings& settings) {
  std::vector<std::pair<std::string, std::string>> lines;
  lines.emplace_back("language", settings.language ? code_of(*settings.language) : "");
  lines.emplace_back("reduced_motion", settings.reduced_motion ? switch_text(*settings.reduced_motion) : "");
  lines.emplace_back("sound", switch_text(settings.sound));
  lines.emplace_back("terminal_sound", switch_text(settings.opt_in_sound));
  lines.emplace_back("music_volume", concat(settings.music_volume));
  lines.emplace_back("effects_volume", concat(settings.effects_volume));
  lines.emplace_back("left_handed", switch_text(settings.left_handed));
  lines.emplace_back("vibration", switch_text(settings.vibration));
  for (const Action action : actions)
    lines.emplace_back(concat("key_", name_of(action)), settings.bindings.chosen(action));
  return lines;
}

std::optional<bool> parse_switch(std::string_view text) {
  const std::string word = lower(text);
  if (word == "on" || word == "yes" || word == "true") return true;
  if (word == "off" || word == "no" || word == "false") return false;
  return std::nullopt;
}

std::optional<i32> parse_volume(std::string_view text) {
  const auto volume = parse_whole(text);
  if (!volume || *volume < 0 || *volume > Settings::loudest) return std::nullopt;
  return static_cast<i32>(*volume);
}

}  // namespace

Result<> Settings::read(const KeyValueFile& file) {
  Result<> outcome = file.check();
  const auto take = [&](std::string_view key, auto& setting, auto parse, std::string_view allowed) {
    const auto entry = file.find(key);
    if (!entry) return;
    if (const auto value = parse(entry->value)) {
      setting = *value;
    } else if (outcome) {
      outcome =
          Error{concat(key, " must be ", allowed, ", not ", quote(entry->value)), entry->line, entry->column};
    }
  };
  take("language", language, language_of, "en, es or ja");
  take("reduced_motion", reduced_motion, parse_switch, "on or off");
  take("sound", sound, parse_switch, "on or off");
  take("terminal_sound", opt_in_sound, parse_switch, "on or off");
  take("music_volume", music_volume, parse_volume, "from 0 to 10");
  take("effects_volume", effects_volume, parse_volume, "from 0 to 10");
  take("left_handed", left_handed, parse_switch, "on or off");
  take("vibration", vibration, parse_switch, "on or off");
  for (const Action action : actions) bindings.choose(action, file.value(concat("key_", name_of(action))));
  return outcome;
}

void Settings::write_changes(const Settings& before, KeyValueFile& file) const {
  const auto old_lines = lines_of(before);
  for (const auto& line : lines_of(*this)) {
    if (std::ranges::count(old_lines, line) == 0) file.set(line.first, line.second);
  }
}

}  // namespace tickade
