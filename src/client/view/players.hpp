// Showing several players of one game.
#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "engine/base/ints.hpp"

namespace tickade {

// The sign that a slot wears in every versus game.
constexpr std::string_view emblem_of(i32 slot) {
  return std::to_array<std::string_view>({"●", "▲", "□", "◆", "×"})[slot];
}

// The indexes of the scores from the highest down, and in order among equals.
std::vector<i32> best_first(std::span<const i32> scores);

}  // namespace tickade
