#pragma once

#include "engine/base/ints.hpp"

namespace tickade {

// What the player is holding, which decides the wording of hints. A pad is a gamepad or buttons on a screen.
enum class InputDevice : u8 { keyboard, keyboard_without_release, pad };

}  // namespace tickade
