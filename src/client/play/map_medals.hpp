// The medals of the maps that come with the games. They take seconds to work out, so tools/medals does that
// and keeps them in content/medals.
#pragma once

#include "engine/base/files.hpp"
#include "engine/game/game.hpp"
#include "engine/skill/medals.hpp"

namespace tickade {

class MapMedals {
 public:
  explicit MapMedals(Files content) : content_(content) {}

  // None for a map of someone's own, or a param other than the standard one.
  std::optional<Medals> of(const Game& game, const Setup& setup) const;

 private:
  Files content_;
};

}  // namespace tickade
