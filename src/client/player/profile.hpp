// What the player keeps from visit to visit: settings, personal bests and recent runs.
#pragma once

#include "client/io/storage.hpp"
#include "client/player/settings.hpp"
#include "engine/replay/replay.hpp"

namespace tickade {

class Profile {
 public:
  explicit Profile(Storage& storage);

  const Settings& settings() const { return settings_; }
  // Until then, the settings are only the defaults.
  bool settings_arrived() const { return settings_arrived_; }
  void change(const Settings& settings);

  std::optional<i32> best(const Game& game, const NamedMap& map) const;
  // On any of its maps.
  std::optional<i32> best(const Game& game) const;
  // Keeps the run if it is a new best. Only a shipped map, played as it comes, has one.
  bool offer_best(const Game& game, const Replay& replay);
  void add_recent(const Replay& replay);

  // Runs come packed as for a link; the recent ones with the latest first.
  void load_best(const Game& game, const NamedMap& map, std::function<void(const std::string&)> then);
  void load_recent(std::function<void(const std::vector<std::string>&)> then);

 private:
  Storage& storage_;
  Settings settings_;
  bool settings_arrived_ = false;
  KeyValueFile bests_;
};

}  // namespace tickade
