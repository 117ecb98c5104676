#pragma once

#include <chrono>
#include <string>

namespace tickade::board {

using Duration = std::chrono::milliseconds;
using Instant = std::chrono::sys_time<Duration>;

// For the board's callers. The board itself never asks what time it is.
inline Instant wall_clock() { return std::chrono::floor<Duration>(std::chrono::system_clock::now()); }

// "2026-12-25T09:30:00Z"
std::string rfc3339(Instant instant);

}  // namespace tickade::board
