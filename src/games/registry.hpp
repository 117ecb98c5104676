#pragma once

#include "engine/game/game.hpp"

namespace tickade {

// The games listed in CMakeLists.txt beside this file.
Registry all_games();

// With any that tickade_arcade() was given. Only a program made by that function has it.
Registry arcade_games();

}  // namespace tickade
