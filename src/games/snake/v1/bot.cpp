#include "engine/game/kit/snake_bot.hpp"
#include "games/snake/v1/game.hpp"

namespace tickade::snake::v1 {

Mask Snake::bot(const Play& /*play*/, i32 /*player*/) const {
  if (since_step + 1 < interval) return button::none;
  const bool bug_in_reach = manhattan(body.head(), bug) * interval < bug_life;
  const bool overdue = hunger > starving / 6 && hunger % 130 > 100;
  return steer_snake(body, steering, {.food = bug_in_reach ? bug : fruit, .detour = overdue},
                     [&](Point cell) { return floor.get(cell); });
}

}  // namespace tickade::snake::v1
