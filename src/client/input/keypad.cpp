#include "client/input/keypad.hpp"

#include <algorithm>

namespace tickade {

void Keypad::key(const Key& key, const Bindings& bindings) {
  const auto action = bindings.action_of(key.code);
  if (key.stroke == Key::Stroke::tap) return taps_.tap(key.code, action, feed_);
  const Mask button = action ? button_of(*action) : button::none;
  if (button == button::none) return;

  const Held pressed{key.code, key.gamepad, button};
  const auto held = std::ranges::find(held_, pressed);
  if (key.stroke == Key::Stroke::up) {
    if (held != held_.end()) held_.erase(held);
    if (std::ranges::count(held_, button, &Held::button) == 0) feed_.release(button);
  } else if (held == held_.end()) {
    // A repeat counts too: the key may have gone down before a pause.
    held_.push_back(pressed);
    feed_.press(button);
  }
}

void Keypad::release_all() {
  held_.clear();
  taps_.reset(feed_);
  feed_.release(button::all);
}

void Keypad::hear(const Event& event, i32 slot) {
  if (event.kind != EventKind::die || event.player != slot) return;
  ++deaths_;
  // A key that is only thought to be down must not walk a new life into danger.
  feed_.tap(button::none);
}

void Keypad::settle() {
  taps_.reset(feed_);
  feed_.settle();
}

i32 owner_of(const Key& key, i32 people) {
  if (key.code.starts_with("Pad")) return wrap(-1 - key.gamepad, people);
  const bool on_number_pad = diagonal_of(key.code) != button::none && !key.code.starts_with("Key");
  const bool on_the_right =
      key.code.starts_with("Arrow") || key.code == "Enter" || key.code == "Period" || on_number_pad;
  return on_the_right && people > 1 ? 1 : 0;
}

}  // namespace tickade
