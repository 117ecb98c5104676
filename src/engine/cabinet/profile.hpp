// What the player keeps from visit to visit: settings and personal bests.
#pragma once

#include "engine/cabinet/settings.hpp"
#include "engine/cabinet/storage.hpp"
#include "engine/game/game.hpp"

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
  // Keeps the score if it is a new best. Only a shipped map, played as it comes, has one.
  bool offer_score(const Game& game, const Setup& setup, i32 score);

 private:
  Storage& storage_;
  Settings settings_;
  bool settings_arrived_ = false;
  Sheet bests_;
};

}  // namespace tickade
