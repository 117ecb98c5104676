// Finding things in a game's tables.
#pragma once

#include <algorithm>

#include "engine/base/map.hpp"

namespace tickade {

// For what is used over and over, such as a map's grids or each stage's colour.
constexpr const auto& in_turn(const auto& choices, i32 turn) { return choices[turn % count_of(choices)]; }

// For an enum that is in the order of the legend.
template <class Kind>
constexpr Kind kind_of(std::span<const Symbol> legend, char symbol) {
  return static_cast<Kind>(std::ranges::find(legend, symbol, &Symbol::character) - legend.begin());
}

}  // namespace tickade
