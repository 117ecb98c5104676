// Integers of the same width on every target, and arithmetic that rounds one way.
#pragma once

#include <cstdint>
#include <iterator>

#include "engine/base/require.hpp"

namespace tickade {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;

constexpr i32 count_of(const auto& range) { return static_cast<i32>(std::size(range)); }

constexpr i32 sign(i32 value) { return static_cast<i32>(value > 0) - static_cast<i32>(value < 0); }
constexpr i32 abs(i32 value) { return value < 0 ? -value : value; }

// The divisor of each of these is positive.
constexpr i32 floor_div(i32 value, i32 divisor) { return value / divisor - (value % divisor < 0 ? 1 : 0); }
constexpr i32 ceil_div(i32 value, i32 divisor) { return -floor_div(-value, divisor); }
constexpr i32 round_div(i32 value, i32 divisor) { return floor_div(value + divisor / 2, divisor); }
constexpr i32 wrap(i32 value, i32 divisor) { return value - floor_div(value, divisor) * divisor; }

}  // namespace tickade
