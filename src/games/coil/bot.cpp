#include "games/coil/game.hpp"

namespace tickade::coil {

// At a fork, it takes the way to the nearest berry among those that do not end in its own body.
Mask Coil::bot(const Play& play, i32 /*player*/) const {
  constexpr i32 far_away = Maze::largest.area();
  constexpr i32 thief_lure = 6;  // steps further that it goes for the thief than for a berry
  const Maze& maze = garden(play.level).maze;
  const Mask open = ways(maze);
  if (!campaign.playing() || progress + speed(play) < cell_span || std::has_single_bit(open))
    return button::none;

  // A cell of the body opens once the tail has left it, allowing for two more berries on the way.
  Maze::Layer<i16> opens_after;
  const i32 delay = growth_left + 2 * growth(play.level);
  for (i32 index = 0; index < body.length(); ++index) {
    opens_after[body[index]] = static_cast<i16>(body.length() - index + delay);
  }

  Mask best = button::none;
  i32 least = far_away * far_away * 2;
  for (const Direction way : directions) {
    const Point first = maze.next(body.head(), way);
    if ((open & button_of(way)) == 0 || body.covers(first)) continue;
    i32 nearest = berries[first] ? thief_lure : far_away;
    const i32 room = maze.search(first,
                                 [&](Point cell, i32 steps) {
                                   if (steps < opens_after[cell]) return false;
                                   if (berries[cell]) nearest = std::min(nearest, steps + thief_lure);
                                   if (has_thief(play.level) && cell == thief.cell)
                                     nearest = std::min(nearest, steps);
                                   return true;
                                 })
                         .count();
    const i32 cost = std::max(0, body.length() + delay - room) * far_away + nearest;
    if (cost >= least) continue;
    least = cost;
    best = button_of(way);
  }
  return best;
}

}  // namespace tickade::coil
