// Par is what the game's bot scores on the day's seed. On a host's map, the bot may take very long.
#pragma once

#include <stop_token>

#include "board/instant.hpp"
#include "engine/game/game.hpp"

namespace tickade::board {

// The bot's score after this long is the par, finished or not.
inline constexpr Duration full_par_budget = std::chrono::seconds(10);

struct Par {
  i32 score = 0;
  bool finished = false;
};

Par play_for_par(const Registry& games, const Setup& setup, Duration budget,
                 const std::stop_token& stop = {});

}  // namespace tickade::board
