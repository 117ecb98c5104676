#pragma once

#include "board/place.hpp"
#include "engine/base/ints.hpp"

namespace tickade::bench {

// Copies each finished run, with its player, token and log, until there are `times` as many on the same day.
// In SQL, that is far quicker than playing them. Gives how many it added.
i32 multiply_runs(const board::Place& place, i32 times);

}  // namespace tickade::bench
