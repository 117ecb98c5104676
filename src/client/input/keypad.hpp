// One person's keys, as one mask a tick.
#pragma once

#include "client/input/bindings.hpp"
#include "client/input/button_feed.hpp"
#include "client/input/key.hpp"
#include "client/input/tap_reader.hpp"
#include "engine/game/event.hpp"

namespace tickade {

class Keypad {
 public:
  explicit Keypad(Controls controls = {}, const Game* game = nullptr)
      : feed_(controls), taps_(controls, game) {}
  static Keypad of(const Game& game) { return Keypad(game.info().controls, &game); }

  void key(const Key& key, const Bindings& bindings);
  // Repeats are told from presses by the time between them.
  void advance(Micros elapsed) { taps_.advance(elapsed, feed_); }
  void release_all();
  void hear(const Event& event, i32 slot);
  // Of this person, among the events heard.
  i32 deaths() const { return deaths_; }
  // Drops the presses made while the run stood still.
  void settle();
  Mask next_tick() { return feed_.next_tick(); }

 private:
  struct Held {
    std::string code;
    i32 gamepad = 0;
    Mask button = button::none;

    friend bool operator==(const Held&, const Held&) = default;
  };

  ButtonFeed feed_;
  TapReader taps_;
  std::vector<Held> held_;  // several keys can hold one button
  i32 deaths_ = 0;
};

// Which of the people at one device a key belongs to. The first has the left of the keyboard and the second
// the arrows and Enter. Gamepads are dealt from the last person back, so that they serve first those who have
// no keys.
i32 owner_of(const Key& key, i32 people);

}  // namespace tickade
