// The player's choices, as kept in settings.txt.
#pragma once

#include <optional>

#include "client/input/bindings.hpp"
#include "client/io/key_value_file.hpp"
#include "engine/base/phrases.hpp"

namespace tickade {

struct Settings {
  static constexpr i32 loudest = 10;

  std::optional<Language> language;    // unset: the system's
  std::optional<bool> reduced_motion;  // likewise
  bool sound = true;
  bool opt_in_sound = false;  // in its place, for a front end that plays no sound unasked
  i32 music_volume = 5;
  i32 effects_volume = 7;
  bool left_handed = false;  // mirrors the controls on a touch screen
  bool vibration = true;
  Bindings bindings;

  // Takes every good line. The error is of the first bad one.
  Result<> read(const KeyValueFile& file);
  // Writes what differs from `before`.
  void write_changes(const Settings& before, KeyValueFile& file) const;
};

}  // namespace tickade
