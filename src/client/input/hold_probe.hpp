#pragma once

#include "engine/game/game.hpp"

namespace tickade {

// Whether holding A does more than tapping it, as it does with a gun that fires on. This plays the game both
// ways, so no game has to say.
bool holding_a_matters(const Game& game);

}  // namespace tickade
