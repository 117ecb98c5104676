// The replay file: a setup, the buttons, and the result that they are said to give.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/replay/input_log.hpp"

namespace tickade {

inline constexpr i32 replay_format = 1;

// Outcomes only, never a hash of the state: a game may gain an animation counter and keep its replays.
struct Summary {
  i32 ticks = 0;
  std::vector<i32> scores;  // one a player
  Outcome outcome = Outcome::playing;
  std::array<u32, 2> generators{};  // script and chance, which betray a run that went another way

  static Summary of(const Run& run);

  friend bool operator==(const Summary&, const Summary&) = default;
};

// For the reader. They change nothing in the run, and nothing vouches for them.
struct ReplayNotes {
  std::string player;
  std::string day;
  std::string song;

  friend bool operator==(const ReplayNotes&, const ReplayNotes&) = default;
};

struct Replay {
  Setup setup;
  InputLog inputs;
  Summary summary;
  ReplayNotes notes;

  // Of a run that has played `inputs`. Drops any that came after its end.
  static Replay of(const Setup& setup, const InputLog& inputs, const Run& run);

  std::string text() const;
};

struct VerifiedReplay {
  Replay replay;
  std::unique_ptr<Run> run;  // after the last tick
};

// Reads a replay file's bytes, plays it, and refuses it unless it gives the result that it states.
// This is the only way to read one, so no unverified score gets anywhere.
Result<VerifiedReplay> verify_replay(std::string_view bytes, const Registry& games);

}  // namespace tickade
