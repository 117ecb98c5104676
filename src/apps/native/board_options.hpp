#pragma once

#include "board/options.hpp"

namespace tickade::native {

// What any board that this program opens is told: the built-in songs, and how to check a host's own.
board::Options board_options();

}  // namespace tickade::native
