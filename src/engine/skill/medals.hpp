// The scores that win bronze, silver and gold, set by the runs of the modelled novice, regular and expert.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "engine/game/run.hpp"
#include "engine/skill/skill.hpp"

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
  // The best that this score wins, and the least that it does not.
  std::optional<Medal> won_by(i32 score) const;
  std::optional<Medal> next_after(i32 score) const;

  friend constexpr bool operator==(Medals, Medals) = default;
};

inline constexpr i32 medal_runs = 9;  // of each skill
// A modelled run is scored as it stands after this long.
inline constexpr i32 longest_modelled_seconds = 10 * 60;

// Plays the first slot, with bots in any others. It asks `must_stop` once a second of the game, and gives
// false if that cut the run short.
bool play_modelled(Run& run, Skill skill, u32 player_seed, const std::function<bool()>& must_stop = {});

// Two thirds of the median of each skill's scores, since the models have a strategy that people must first
// learn. Each is rounded down to two figures, and raised where needed to be in order.
Medals medals_from(std::array<std::vector<i32>, skills.size()> scores);

// The runs take `seeds` in turn: one for a day, or many for a map. If `must_stop` ends the work early, the
// runs so far decide, and there are no medals unless each skill has had one.
std::optional<Medals> find_medals(Run& run, std::span<const u32> seeds,
                                  const std::function<bool()>& must_stop = {});

}  // namespace tickade
