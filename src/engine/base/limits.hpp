// Past any of these comes a quick refusal.
#pragma once

#include "engine/base/ints.hpp"

namespace tickade::limits {

inline constexpr i32 players = 5;
inline constexpr i32 run_seconds = 60 * 60;
inline constexpr i32 run_ticks = run_seconds * 60;  // at the faster of the two tick rates
inline constexpr i32 score = 999'999'999;           // where a score stops, however generous a map is
inline constexpr i32 name_characters = 24;

inline constexpr std::size_t state_bytes = 16 << 10;
inline constexpr std::size_t map_bytes = 64 << 10;  // songs too
inline constexpr std::size_t request_bytes = 1 << 20;
inline constexpr std::size_t replay_bytes = 8 << 20;  // inputs files too

}  // namespace tickade::limits
