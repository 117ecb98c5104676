#include "client/input/button_feed.hpp"

#include <algorithm>

namespace tickade {

void ButtonFeed::press(Mask button) {
  // More than any hand can do: the rest of a flood is dropped rather than played for seconds.
  constexpr std::size_t most_changes = 64;
  if (changes_.size() >= most_changes) return;
  release(button);
  changes_.push_back({button, true});
  wanted_ |= button;
}

void ButtonFeed::release(Mask buttons) {
  if ((wanted_ & buttons) != 0) changes_.push_back({wanted_ & buttons, false});
  wanted_ &= ~buttons;
  latched_ &= ~buttons;
}

void ButtonFeed::tap(Mask buttons) {
  if (const Mask lasting = buttons & controls_.held; lasting != button::none) {
    release(latched_ & ~lasting);
    if (lasting != latched_) press(lasting & ~latched_);
    latched_ = lasting;
  } else if ((buttons & controls_.taps) == 0) {
    release(latched_);
  }
  const Mask brief = buttons & ~controls_.held;
  if (brief == button::none || is_backlog(brief)) return;
  press(brief);
  release(brief);
}

// A key's auto-repeat can outrun the ticks, and would then delay the next real press more and more.
bool ButtonFeed::is_backlog(Mask button) const {
  const auto last =
      std::find_if(changes_.rbegin(), changes_.rend(), [](Change change) { return change.down; });
  return last != changes_.rend() && last->button == button && last->waited;
}

void ButtonFeed::settle() {
  changes_.clear();
  mask_ = wanted_;
}

Mask ButtonFeed::next_tick() {
  // A mask cannot show the order of two presses, or a button that changed twice.
  Mask changed = button::none;
  bool pressed = false;
  auto change = changes_.begin();
  for (; change != changes_.end() && (changed & change->button) == 0 && !(pressed && change->down);
       ++change) {
    mask_ = change->down ? mask_ | change->button : mask_ & ~change->button;
    changed |= change->button;
    pressed = pressed || change->down;
  }
  changes_.erase(changes_.begin(), change);
  for (Change& later : changes_) later.waited = true;
  return mask_;
}

}  // namespace tickade
