// Real time, where pure code is handed it, is a count of microseconds.
#pragma once

#include "engine/base/ints.hpp"

namespace tickade {

using Micros = i64;

inline constexpr Micros millisecond = 1000;
inline constexpr Micros second = 1000 * millisecond;

}  // namespace tickade
