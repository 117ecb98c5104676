// Compares a log's length with the board's clock.
//
// Play at true speed leaves the difference between the two constant, but for a few jumps: an outage, an
// absence, or a step of the clock. Play at another speed changes it with every piece. So jumps are excused,
// and only the rest is held to the limits.
#pragma once

#include <array>
#include <string_view>

#include "board/instant.hpp"
#include "engine/base/ints.hpp"

namespace tickade::board {

enum class Timing : u8 { ok, fast, slow, late };  // stored by number

constexpr std::string_view name_of(Timing timing) {
  return std::to_array<std::string_view>({"ok", "fast", "slow", "late"})[static_cast<i32>(timing)];
}

struct Stopwatch {
  Instant started_at;
  Instant heard_at;   // the last piece or resume
  Duration paused{};  // within the budget
  Duration away{};    // the part of `paused` that the board assumed, before resumes

  Duration behind{};   // the clock less pauses and the log, when the log last grew
  Duration silence{};  // the part of `behind` that outages and absences explain
  i32 stalls = 0;      // pieces that came seconds too late, since the last that was on time

  Duration most_ahead{};
  Duration jumped{};  // the part of `most_ahead` that came suddenly
  i32 jumps = 0;
  bool may_have_stepped = false;  // the clock was seen to go back, or some piece was not hurried

  Timing timing = Timing::ok;

  // Call it for each piece, with the total that the client declares.
  void hear(Instant now, Duration declared_pause);
  // The time since the client was last heard is a pause, and beyond the budget an absence.
  void resume(Instant now);
  // Call it after `hear`, if the log has grown by `added` to `played`.
  void judge(Duration played, Duration added);
};

}  // namespace tickade::board
