#pragma once

#include "engine/game/game.hpp"

namespace tickade {

// The games listed in CMakeLists.txt beside this file.
Registry all_games();

}  // namespace tickade
