#include "client/player/preferences.hpp"

namespace tickade {
namespace {

constexpr const char* settings_file = "settings.txt";

}  // namespace

Preferences::Preferences(Storage& storage, const Capabilities& can, Defaults defaults, Overrides overrides)
    : storage_(storage), can_(can), defaults_(std::move(defaults)), overrides_(overrides) {
  storage_.load(settings_file, [this](const KeyValueFile& file) {
    loaded_ = true;
    if (const auto read = settings_.read(file); !read) storage_.report_fault(settings_file, read.error());
  });
}

Language Preferences::language() const {
  return overrides_.language.value_or(settings_.language.value_or(defaults_.language));
}

Motion Preferences::motion() const {
  if (settings_.reduced_motion.value_or(defaults_.reduced_motion)) return Motion::reduced;
  return can_.shake_picture ? Motion::full : Motion::steady;
}

void Preferences::change(const std::function<void(Settings&)>& edit) {
  const Settings before = settings_;
  edit(settings_);
  storage_.change(settings_file,
                  [before, after = settings_](KeyValueFile& file) { after.write_changes(before, file); });
}

void Preferences::choose_language(Language language) {
  overrides_.language.reset();
  change([&](Settings& settings) { settings.language = language; });
}

void Preferences::switch_sound(bool on) {
  change([&](Settings& settings) { settings.*sound_switch() = on; });
}

bool Settings::*Preferences::sound_switch() const {
  return can_.play_sound_unasked ? &Settings::sound : &Settings::opt_in_sound;
}

}  // namespace tickade
