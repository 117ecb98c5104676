// Copies runs in SQL, which is far quicker than playing them.
#pragma once

#include "board/store/location.hpp"
#include "engine/base/ints.hpp"

namespace tickade::bench {

// Gives the board a past: `days` closed days, each with today's finished runs.
void add_earlier_days(const board::Location& place, i32 days);

// Copies each of today's finished runs, with its player, until there are `times` as many. Gives how many it
// added.
i32 crowd_today(const board::Location& place, i32 times);

}  // namespace tickade::bench
