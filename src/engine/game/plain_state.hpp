// Proves at compile time that a state holds no pointer, at any depth.
#pragma once

#include <array>
#include <bit>
#include <type_traits>

#include "engine/base/ints.hpp"

namespace tickade {

// A constant expression may not bit_cast to anything that holds a pointer, a reference or a union.
// GCC 12 does not look inside arrays. Clang does, and builds every game for WebAssembly.
template <class State>
concept WithoutPointers = requires {
  typename std::bool_constant<(static_cast<void>(std::bit_cast<State>(std::array<u8, sizeof(State)>{})),
                               true)>;
};

}  // namespace tickade
