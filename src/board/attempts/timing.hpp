// Holds a log's length against the board's clock.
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
  Instant heard_at;    // the last piece or resume
  Duration paused{};   // within the budget
  Duration away{};     // the part of `paused` that the board assumed, before resumes
  Duration silence{};  // long gaps between pieces, less the pauses that explain them
  Timing timing = Timing::ok;

  // Call it for each piece, with the total that the client declares.
  void hear(Instant now, Duration declared_pause);
  // The time since the client was last heard is a pause.
  void resume(Instant now);
  // Call it after `hear`, if the log has grown to `played`.
  void judge(Duration played);
};

}  // namespace tickade::board
