#include "games/freefall/v1/game.hpp"

namespace tickade::freefall::v1 {
namespace {

constexpr i32 lowest_landing = abyss - 40;
constexpr i32 fall_ticks = 14;

}  // namespace

// Takes the heart, waits until the next ledge is well in view, and rolls off the end nearer to it.
Mask Freefall::bot(const Play& play, i32 /*player*/) const {
  i32 index = 0;
  while (index + 2 < rows.size() && rows[index].depth() < foot) ++index;
  const Row& row = rows[index];
  const Row& next = rows[index + 1];
  Fixed target = row.ledge.after(fall_ticks);
  const bool may_leave = row.footing == Footing::crumbling || next.depth() - view < lowest_landing;
  if (foot == row.depth() && row.heart == 0 && may_leave) {
    const bool rightwards = next.ledge.least + next.ledge.most > row.ledge.least + row.ledge.most;
    target += (play.level.half_width + 4 * ball_radius) * (rightwards ? 1 : -1);
  }
  return arrows_towards({ball.push_towards(target, handling, 4), 0});
}

}  // namespace tickade::freefall::v1
