#pragma once

#include "engine/game/game.hpp"

namespace tickade::cli {

// The map, under comments that list the game's settings, tables and legend. The whole is a map file too.
std::string map_reference(const Game& game, const NamedMap& map, Language language);

}  // namespace tickade::cli
