#pragma once

#include <vector>

#include "engine/base/micros.hpp"
#include "engine/game/game.hpp"

namespace tickade::bench {

// Fills rooms of four on a loopback port, and plays the game with ten changes of buttons a second each. Gives
// the time that each change took from one guest's socket to another's.
std::vector<Micros> load_rooms(u16 port, const Game& game, i32 rooms, Micros length);

}  // namespace tickade::bench
