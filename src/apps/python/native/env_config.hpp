// How a game is offered to a learner.
#pragma once

#include <vector>

#include "engine/game/game.hpp"

namespace tickade::learning {

enum class Observation : u8 { pixels, grid, values };

struct EnvConfig {
  Setup setup;  // each episode has a seed of its own
  Observation observation = Observation::pixels;
  std::vector<Mask> actions;  // the buttons that each action stands for
  i32 bots = 0;               // the game's bot plays this many of the last slots
  i32 frame_skip = 1;
  double sticky = 0;  // each tick, the chance that a player's buttons stay as they were
  i32 most_ticks = limits::run_ticks;
  bool record = false;

  i32 agents() const { return setup.players - bots; }
};

}  // namespace tickade::learning
