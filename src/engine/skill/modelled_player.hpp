// Any game's bot, with a person's eyes and hands.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/game/run.hpp"
#include "engine/skill/fingers.hpp"

namespace tickade {

// It sees the game as it was a moment ago, and imagines from there what is happening now and what comes next.
// So it can meet a ball on time, but whatever chance or a rival does takes it by surprise. The bot chooses
// the buttons in that imagined game, and they are pressed with errors of timing, as often as fingers allow.
class ModelledPlayer {
 public:
  // The same run, slot and `seed` give the same presses.
  ModelledPlayer(const Run& run, Skill skill, i32 slot = 0, u32 seed = 0);

  // Call once before each tick, and play the mask that it gives.
  Mask next(const Run& run);

 private:
  struct Moment {
    Snapshot position;
    Mask played = button::none;  // from there
  };

  struct Change {
    Mask buttons = button::none;
    i32 tick = 0;
  };

  i32 ticks_of(i32 ms) const { return (ms * imagined_->info().hz + 500) / 1000; }
  void play(Run& run, Mask buttons, i32 ticks) const;

  void lapse(i32 now);
  void look(i32 now);
  void imagine_present(i32 now);
  Mask choose(i32 tick);
  bool is_worth_pressing(Mask wanted);
  i32 safest_tick(Change change, i32 now);
  void try_out(Run& run, Change change, i32 now, i32 end) const;

  HumanLimits limits_;
  i32 slot_;
  Rng rng_;
  Fingers fingers_;
  std::unique_ptr<Run> imagined_;
  std::unique_ptr<Run> first_trial_;
  std::unique_ptr<Run> second_trial_;
  Snapshot present_;
  Snapshot scratch_;
  std::vector<Moment> unseen_;  // a ring, by tick, of what the player has not yet reacted to
  i32 first_tick_ = 0;          // since which the player has been asked on every tick
  i32 next_tick_ = 0;
  std::optional<Change> planned_;
  i32 next_look_ = 0;
  i32 next_lapse_ = 0;
};

}  // namespace tickade
