#include "board/attempts/timing.hpp"

#include <algorithm>
#include <utility>

#include "engine/protocol/api.hpp"

namespace tickade::board {
namespace {

using namespace std::chrono_literals;

// A piece that loses more time than this has stalled. Half speed loses two seconds with each.
constexpr Duration stall = 3s;
// More in a row are taken for slow motion, unless they are outages.
constexpr i32 most_stalls = 3;
constexpr Duration outage = 15s;
// Two seconds pass between pieces, and a healthy network adds less than three.
constexpr Duration usual_gap = 5s;
// In all, during one run.
constexpr Duration most_stepped_back = 15s;
constexpr i32 most_jumps = 4;

// `lost` is how much longer the piece took than its play lasts.
void explain_delay(Stopwatch& watch, Duration lost, Duration added) {
  if (lost > stall) {
    if (++watch.stalls <= most_stalls || lost > outage) watch.silence += lost;
  } else if (lost <= added / 4) {
    watch.stalls = 0;
  }
  // This piece may have been on its way ever since the last, as when a queue grows longer and longer.
  watch.silence = std::max(watch.silence, lost + added - usual_gap);
  // A delay that has been made up excuses nothing later.
  watch.silence = std::min(watch.silence, std::max(watch.behind, 0ms));
}

void explain_lead(Stopwatch& watch, Duration lost, Duration added) {
  // A client may have played on, unheard, through the time that the board took for a pause.
  const Duration gained = std::max(-watch.behind - watch.away - watch.most_ahead, 0ms);
  watch.most_ahead += gained;
  const bool hurried = -lost > std::min<Duration>(added / 4, 1s);
  if (!hurried) watch.may_have_stepped = true;
  if (!hurried || gained == 0ms) return;
  // After a step back, the watch stands still until the clock has caught up. That is all one jump.
  const bool stood_still = -lost >= added;
  if (stood_still || ++watch.jumps <= most_jumps) watch.jumped += gained;
}

}  // namespace

void Stopwatch::hear(Instant now, Duration declared_pause) {
  paused = std::clamp(declared_pause, paused, Duration(api::pause_budget_ms));
  if (now < heard_at) may_have_stepped = true;
  if (heard_at - now > most_stepped_back) {
    // The clock has been set back too far to wait for it, so the whole try moves with it.
    started_at -= heard_at - now;
    heard_at = now;
  }
  heard_at = std::max(heard_at, now);
}

void Stopwatch::resume(Instant now) {
  const Duration gap = std::max(now - heard_at, 0ms);
  const Duration before = paused;
  hear(now, paused + gap);
  away += paused - before;

  const Duration absence = gap - (paused - before);
  behind += absence;
  silence += absence;
  stalls = 0;
}

void Stopwatch::judge(Duration played, Duration added) {
  const Duration earlier = std::exchange(behind, heard_at - started_at - paused - played);
  explain_delay(*this, behind - earlier, added);
  explain_lead(*this, behind - earlier, added);

  const Duration stepped_back = may_have_stepped ? std::min(jumped, most_stepped_back) : 0ms;
  const Duration slack = 10s + played / 10;
  // No delay can put a log ahead of the clock, so waiting afterwards does not excuse it.
  if (most_ahead - stepped_back > 2s + played / 100) {
    timing = Timing::fast;
  } else if (behind <= slack) {
    timing = Timing::ok;
  } else {
    timing = behind - silence <= slack ? Timing::late : Timing::slow;
  }
}

}  // namespace tickade::board
