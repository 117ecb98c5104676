// Three levels of skill, and the limits that each puts on a bot. This is a model, not a measurement of
// people.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "engine/base/ints.hpp"

namespace tickade {

enum class Skill : u8 { novice, regular, expert };

inline constexpr std::array skills{Skill::novice, Skill::regular, Skill::expert};
inline constexpr auto skill_names = std::to_array<std::string_view>({"novice", "regular", "expert"});

constexpr std::string_view name_of(Skill skill) { return skill_names[static_cast<i32>(skill)]; }

constexpr std::optional<Skill> skill_named(std::string_view name) {
  for (const Skill skill : skills) {
    if (name_of(skill) == name) return skill;
  }
  return std::nullopt;
}

inline constexpr i32 shortest_press_ms = 60;

struct HumanLimits {
  i32 reaction_ms = 0;
  i32 presses_per_second = 0;
  i32 timing_error_ms = 0;  // the most, early or late
  i32 lapse_every_ms = 0;   // on average
  i32 lapse_ms = 0;         // on average
};

constexpr HumanLimits limits_of(Skill skill) {
  constexpr auto table = std::to_array<HumanLimits>({
      {.reaction_ms = 400,
       .presses_per_second = 3,
       .timing_error_ms = 117,
       .lapse_every_ms = 5'000,
       .lapse_ms = 750},
      {.reaction_ms = 300,
       .presses_per_second = 5,
       .timing_error_ms = 83,
       .lapse_every_ms = 10'000,
       .lapse_ms = 550},
      {.reaction_ms = 220,
       .presses_per_second = 7,
       .timing_error_ms = 34,
       .lapse_every_ms = 40'000,
       .lapse_ms = 300},
  });
  return table[static_cast<i32>(skill)];
}

}  // namespace tickade
