#pragma once

#include "engine/base/ints.hpp"

namespace tickade {

// How much a picture may move besides the game itself.
enum class Motion : u8 {
  reduced,  // scores alone, standing still
  steady,   // all but shake
  full,
};

}  // namespace tickade
