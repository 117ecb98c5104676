// A game's bot at play beside a page, to show what the game is. It carries on from one page to the next.
#pragma once

#include <memory>

#include "client/play/effects.hpp"
#include "client/play/pacer.hpp"
#include "client/player/preferences.hpp"
#include "client/view/writers.hpp"
#include "engine/game/game.hpp"

namespace tickade {

class Attract {
 public:
  Attract(const Preferences& preferences, u32 seed) : preferences_(preferences), seed_(seed) {}

  // Makes it the view's picture, if the setup starts. The setup's own seed is not used.
  void show(ViewWriter& view, const Game& game, Setup setup);
  // It stands still until it is shown again.
  void hide() { moving_ = false; }

  void advance(Micros elapsed);
  Micros quiet_for() const;

 private:
  void start(const Game& game, Setup setup);

  const Preferences& preferences_;
  u32 seed_;
  Setup setup_;
  std::unique_ptr<Run> run_;
  Pacer pacer_{1};
  Effects effects_;
  i32 ticks_since_end_ = 0;
  bool moving_ = false;
};

}  // namespace tickade
