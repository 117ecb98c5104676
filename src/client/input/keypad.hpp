// One person's keys, as one mask a tick.
#pragma once

#include "client/input/bindings.hpp"
#include "client/input/button_feed.hpp"
#include "client/input/key.hpp"
#include "engine/game/event.hpp"

namespace tickade {

class Keypad {
 public:
  explicit Keypad(Controls controls = {}) : feed_(controls) {}

  void key(const Key& key, const Bindings& bindings);
  void release_all();
  // A key that is only thought to be down must not walk a new life into danger.
  void hear(const Event& event, i32 slot) {
    if (event.kind == EventKind::die && event.player == slot) feed_.tap(button::none);
  }
  // Drops the presses made while the run stood still.
  void settle() { feed_.settle(); }
  Mask next_tick() { return feed_.next_tick(); }

 private:
  struct Held {
    std::string code;
    i32 gamepad = 0;
    Mask button = button::none;

    friend bool operator==(const Held&, const Held&) = default;
  };

  ButtonFeed feed_;
  std::vector<Held> held_;  // several keys can hold one button
};

// Which of the people at one device a key belongs to. The first has the left of the keyboard and the second
// the arrows and Enter. Gamepads are dealt from the last person back, so that they serve first those who have
// no keys.
i32 owner_of(const Key& key, i32 people);

}  // namespace tickade
