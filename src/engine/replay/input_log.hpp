// The buttons of a run, tick by tick, kept as stretches of equal masks: `0*12 8*24 2`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/base/result.hpp"
#include "engine/game/run.hpp"

namespace tickade {

class InputLog {
 public:
  // Checks the whole text, but keeps only what the longest run can play. `first_line` numbers the errors.
  static Result<InputLog> parse(std::string_view text, i32 players = 1, i32 first_line = 1);

  i32 ticks() const { return ticks_; }
  const std::vector<Stretch>& stretches() const { return stretches_; }

  void append(Masks masks, i32 ticks = 1);
  void append(const InputLog& more);
  // What comes after the first `from` ticks, up to tick `to`.
  InputLog slice(i32 from, i32 to = limits::run_ticks) const;

  // Steps the run through all of it, or to the game's end.
  void play(Run& run) const;

  // One line, unless a width is given to wrap at.
  std::string text(i32 players = 1, i32 width = 0) const;

  friend bool operator==(const InputLog&, const InputLog&) = default;

 private:
  std::vector<Stretch> stretches_;  // neighbours differ, so equal logs are equal here
  i32 ticks_ = 0;
};

}  // namespace tickade
