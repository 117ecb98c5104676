// The player's best score on each map of each version, and the run that made it.
#pragma once

#include "client/io/storage.hpp"
#include "engine/replay/replay.hpp"

namespace tickade {

class Bests {
 public:
  explicit Bests(Storage& storage);

  std::optional<i32> score(const Game& game, const NamedMap& map) const;
  // On any of its maps.
  std::optional<i32> score(const Game& game) const;
  // The run comes packed as for a link.
  void load_run(const Game& game, const NamedMap& map, std::function<void(const std::string&)> then) const;

  // Keeps the run if it is a new best. Only a shipped map, played as it comes, has one.
  bool offer(const Game& game, const Replay& replay);

 private:
  Storage& storage_;
  KeyValueFile scores_;
};

}  // namespace tickade
