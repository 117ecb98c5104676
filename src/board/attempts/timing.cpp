#include "board/attempts/timing.hpp"

#include <algorithm>

#include "engine/protocol/api.hpp"

namespace tickade::board {

void Stopwatch::hear(Instant now, Duration declared_pause) {
  constexpr std::chrono::seconds long_gap(15);
  const Duration gap = std::max(now - heard_at, Duration());
  const Duration total = std::clamp(declared_pause, paused, Duration(api::pause_budget_ms));
  if (gap > long_gap) silence += std::max(gap - (total - paused), Duration());
  paused = total;
  heard_at += gap;
}

void Stopwatch::resume(Instant now) {
  const Duration before = paused;
  hear(now, paused + (now - heard_at));
  away += paused - before;
}

void Stopwatch::judge(Duration played) {
  using std::chrono::seconds;
  const Duration behind = heard_at - started_at - paused - played;
  // A client may have played on, unheard, through the time that the board took for a pause.
  const Duration ahead = -behind - away;
  const Duration slack = seconds(10) + played / 10;

  // No delay can put a log ahead of the clock, so waiting afterwards does not excuse it.
  if (timing == Timing::fast || ahead > seconds(2) + played / 100) {
    timing = Timing::fast;
  } else if (behind <= slack) {
    timing = Timing::ok;
  } else {
    timing = behind - silence <= slack ? Timing::late : Timing::slow;
  }
}

}  // namespace tickade::board
