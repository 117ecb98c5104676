// Whole runs by the modelled players, and the medals that they set.
#pragma once

#include <functional>
#include <span>

#include "engine/game/game.hpp"
#include "engine/skill/medals.hpp"
#include "engine/skill/skill.hpp"

namespace tickade {

inline constexpr i32 medal_runs = 9;  // of each skill
// A modelled run is scored as it stands after this long.
inline constexpr i32 longest_modelled_seconds = 10 * 60;

// Plays the first slot, with bots in any others. It asks `must_stop` once a second of the game, and gives
// false if that cut the run short.
bool play_modelled(Run& run, Skill skill, u32 player_seed, const std::function<bool()>& must_stop = {});

// A share of the median of each skill's scores, since the models have a strategy that people must first
// learn, and beginners most of all. Each is rounded down to two figures, and raised where needed to be in
// order.
Medals medals_from(std::array<std::vector<i32>, skills.size()> scores);

// The runs take `seeds` in turn: one for a day, or many for a map. If `must_stop` ends the work early, the
// runs so far decide, and there are no medals unless each skill has had one.
std::optional<Medals> find_medals(Run& run, std::span<const u32> seeds,
                                  const std::function<bool()>& must_stop = {});

// For a map of this game, at the standard param, with another seed for each round of runs.
Medals medals_of_map(const Game& game, const NamedMap& map);

}  // namespace tickade
