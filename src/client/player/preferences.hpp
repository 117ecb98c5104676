// What the player wants: their stored settings, weighed against the system's and the command line's.
#pragma once

#include "client/io/capabilities.hpp"
#include "client/io/storage.hpp"
#include "client/player/motion.hpp"
#include "client/player/settings.hpp"

namespace tickade {

class Preferences {
 public:
  // Used until the player chooses otherwise.
  struct Defaults {
    Language language = Language::en;
    bool reduced_motion = false;
    std::string name;
  };

  // From the command line. They win over what is stored.
  struct Overrides {
    std::optional<Language> language;
    bool muted = false;
  };

  Preferences(Storage& storage, const Capabilities& can, Defaults defaults, Overrides overrides);

  // Until then, the settings are only the standard ones.
  bool loaded() const { return loaded_; }
  const Settings& settings() const { return settings_; }
  const Bindings& bindings() const { return settings_.bindings; }
  const std::string& suggested_name() const { return defaults_.name; }
  Language language() const;
  Motion motion() const;
  bool sound_on() const { return !muted() && settings_.*sound_switch(); }
  // Whatever the player chooses.
  bool muted() const { return overrides_.muted; }

  void change(const std::function<void(Settings&)>& edit);
  void choose_language(Language language);
  void switch_sound(bool on);

 private:
  bool Settings::*sound_switch() const;

  Storage& storage_;
  const Capabilities& can_;
  Defaults defaults_;
  Overrides overrides_;
  Settings settings_;
  bool loaded_ = false;
};

}  // namespace tickade
