#include "client/input/tap_reader.hpp"

#include <utility>

#include "client/input/hold_probe.hpp"

namespace tickade {
namespace {

constexpr Micros chord_time = 80 * millisecond;

bool make_a_diagonal(Mask first, Mask other) {
  const auto is_vertical = [](Mask mask) { return mask == button::up || mask == button::down; };
  const auto is_across = [](Mask mask) { return mask == button::left || mask == button::right; };
  return (is_vertical(first) && is_across(other)) || (is_across(first) && is_vertical(other));
}

}  // namespace

void TapReader::tap(std::string_view code, std::optional<Action> action, ButtonFeed& feed) {
  using enum RepeatDetector::Verdict;
  const bool has_diagonals = controls_.touch == Touch::eight_way;
  const Mask diagonal = has_diagonals ? diagonal_of(code) : button::none;
  const Mask buttons = action ? button_of(*action) : diagonal;
  const bool is_chord = has_diagonals && repeats_.silence() <= chord_time && make_a_diagonal(last_, buttons);
  const auto previous = repeats_.last_verdict();
  const auto verdict = repeats_.judge(code);

  if (verdict == repeat) {
    deferred_ = button::none;
    if (!acts_once(buttons)) hold(buttons | partner_, feed);
    return;
  }
  end_hold(feed);
  if (verdict == press) {
    partner_ = is_chord ? last_ : button::none;
    feed.tap(buttons | (partner_ & controls_.held));
  } else {
    // No repeat followed the last one, so that was a press of this key alone.
    if (previous == unsure) partner_ = button::none;
    // Steering and firing cannot wait for the verdict. A second drop cannot be taken back, so it does.
    if (acts_once(buttons)) {
      deferred_ = buttons;
    } else {
      hold(buttons, feed);
    }
  }
  last_ = buttons;
}

void TapReader::advance(Micros elapsed, ButtonFeed& feed) {
  repeats_.advance(elapsed);
  if (repeats_.is_overdue()) end_hold(feed);
}

void TapReader::reset(ButtonFeed& feed) {
  deferred_ = button::none;
  end_hold(feed);
}

// The press has long been let go when its repeats begin, so a game would take their hold for a second press.
bool TapReader::acts_once(Mask buttons) {
  if (buttons != button::a || (controls_.taps & button::a) == 0) return false;
  if (!holding_a_matters_) holding_a_matters_ = game_ != nullptr && holding_a_matters(*game_);
  return !*holding_a_matters_;
}

void TapReader::hold(Mask buttons, ButtonFeed& feed) {
  if (const Mask latched = buttons & controls_.held; latched != button::none) feed.tap(latched);
  if (const Mask fresh = buttons & ~controls_.held & ~down_; fresh != button::none) {
    feed.press(fresh);
    down_ |= fresh;
  }
}

void TapReader::end_hold(ButtonFeed& feed) {
  feed.release(std::exchange(down_, button::none));
  if (deferred_ != button::none) feed.tap(std::exchange(deferred_, button::none));
}

}  // namespace tickade
