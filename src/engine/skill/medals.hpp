// The scores that win bronze, silver and gold.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "engine/base/ints.hpp"

namespace tickade {

enum class Medal : u8 { bronze, silver, gold };

inline constexpr std::array all_medals{Medal::bronze, Medal::silver, Medal::gold};

constexpr std::string_view name_of(Medal medal) {
  return std::to_array<std::string_view>({"bronze", "silver", "gold"})[static_cast<i32>(medal)];
}

struct Medals {
  i32 bronze = 0;
  i32 silver = 0;
  i32 gold = 0;

  constexpr i32 operator[](Medal medal) const {
    return std::array{bronze, silver, gold}[static_cast<i32>(medal)];
  }

  constexpr std::optional<Medal> won_by(i32 score) const {
    std::optional<Medal> best;
    for (const Medal medal : all_medals) {
      if (score >= (*this)[medal]) best = medal;
    }
    return best;
  }

  constexpr std::optional<Medal> next_after(i32 score) const {
    for (const Medal medal : all_medals) {
      if (score < (*this)[medal]) return medal;
    }
    return std::nullopt;
  }

  friend constexpr bool operator==(Medals, Medals) = default;
};

}  // namespace tickade
