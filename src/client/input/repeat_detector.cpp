#include "client/input/repeat_detector.hpp"

#include <algorithm>
#include <utility>

namespace tickade {
namespace {

// Systems wait 250 to 660 ms, then repeat every 25 to 92 ms.
constexpr Micros shortest_repeat_delay = 220 * millisecond;
constexpr Micros longest_repeat_delay = 700 * millisecond;
constexpr Micros longest_repeat_period = 100 * millisecond;
constexpr Micros repeat_jitter = 30 * millisecond;
constexpr i32 repeats_in_a_long_hold = 5;

}  // namespace

RepeatDetector::Verdict RepeatDetector::judge(std::string_view code) {
  const Verdict verdict = code == code_ ? verdict_on_same_key() : Verdict::press;
  if (verdict == Verdict::repeat) {
    if (++repeats_ == repeats_in_a_long_hold && likely_delay_) known_delay_ = likely_delay_;
  } else {
    repeats_ = 0;
    const bool follows_a_press = verdict_ != Verdict::repeat && silence_ >= shortest_repeat_delay;
    likely_delay_ = follows_a_press ? std::optional(silence_) : std::nullopt;
  }
  code_ = code;
  gap_ = std::exchange(silence_, 0);
  return verdict_ = verdict;
}

RepeatDetector::Verdict RepeatDetector::verdict_on_same_key() const {
  if (silence_ > longest_repeat_delay) return Verdict::press;
  if (silence_ < longest_repeat_period) {
    if (verdict_ != Verdict::press) return Verdict::repeat;
    // Keys that come in one read were bunched by the link. Otherwise this one may have been down all along.
    return silence_ == 0 ? Verdict::press : Verdict::unsure;
  }
  // The link may have stalled in the middle of a hold.
  if (verdict_ == Verdict::repeat) return Verdict::unsure;
  const bool matches_delay =
      known_delay_ ? silence_ >= *known_delay_ - repeat_jitter && silence_ <= *known_delay_ + repeat_jitter
                   : silence_ >= shortest_repeat_delay;
  return matches_delay ? Verdict::unsure : Verdict::press;
}

bool RepeatDetector::is_overdue() const {
  const bool knows_period = verdict_ == Verdict::repeat && gap_ > 0;
  return silence_ >= std::min(longest_repeat_period, knows_period ? gap_ + repeat_jitter : second);
}

}  // namespace tickade
