// A game's bot at play, to show what the game is.
#pragma once

#include <memory>

#include "client/play/effects.hpp"
#include "engine/game/game.hpp"

namespace tickade {

class Attract {
 public:
  // Carries on if this game and map are showing already.
  void show(const Game& game, const Setup& setup);
  void advance(Micros elapsed);
  Micros until_next_tick() const { return run_ ? pacer_.until_next_tick() : second; }
  // False when there is nothing to show.
  bool draw(DrawList& list, Motion motion) const;

 private:
  Setup setup_;
  std::unique_ptr<Run> run_;
  Pacer pacer_{1};
  Effects effects_;
  i32 ticks_since_end_ = 0;
};

}  // namespace tickade
