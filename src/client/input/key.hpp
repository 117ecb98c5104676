#pragma once

#include <string>

#include "engine/base/ints.hpp"

namespace tickade {

struct Key {
  enum class Stroke : u8 {
    down,
    repeat,
    up,
    tap,  // from a device that will not say when the key goes up
  };

  // A name from KeyboardEvent.code: "ArrowUp", "KeyW", "Digit1", "Space", "Enter", "Escape", "Backspace",
  // "Tab". Gamepads and on-screen buttons send "PadUp", "PadDown", "PadLeft", "PadRight", "PadA", "PadB" and
  // "PadStart".
  std::string code;
  Stroke stroke = Stroke::tap;
  std::string text;  // what it types, if anything; text with no key behind it has no code
  i32 gamepad = 0;   // which one, from 0, if it is a gamepad's

  // Neither a release nor a repeat of a key that is being held.
  bool is_fresh() const { return stroke == Stroke::down || stroke == Stroke::tap; }
};

}  // namespace tickade
