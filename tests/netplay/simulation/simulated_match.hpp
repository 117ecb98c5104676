#pragma once

#include "engine/game/game.hpp"

namespace tickade::simulation {

// Plays one round among 2 to 5 peers with round trips of up to 300 ms, jitter, stalls, hidden tabs and lost
// connections, all from the seed. Fails unless every peer and the server end equal to a straight run.
Result<> play_simulated_match(const Registry& games, const Game& game, u32 seed);

}  // namespace tickade::simulation
