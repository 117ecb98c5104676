#include "engine/game/kit/stacker.hpp"

#include <numeric>

namespace tickade {

bool Stacker::deal(Rng& bags) {
  if (coming.size() <= previews) {
    std::array<i32, piece_shapes.size()> bag{};
    std::iota(bag.begin(), bag.end(), 0);
    bags.shuffle(bag);
    for (const i32 shape : bag) coming.push(shape);
  }
  piece = well.entering(coming.pop());
  fall = 0;
  deepest = piece.corner.y;
  resting_ticks = reprieves = 0;
  if (!well.fits(piece)) return false;
  for (; early_turns > 0; --early_turns) piece = well.turned(piece).value_or(piece);
  return true;
}

Stacker::TickResult Stacker::steer(Referee& play, i32 player, Pace pace, Point origin) {
  const bool left = left_key.fires(play.held(button::left, player));
  const bool right = right_key.fires(play.held(button::right, player));
  const bool down = down_key.fires(play.held(button::down, player));
  const Orders orders{.sideways = (right ? 1 : 0) - (left ? 1 : 0),
                      .turn = play.pressed(button::up, player),
                      .lower = down,
                      .drop = play.pressed(button::a, player)};
  return obey(orders, play, player, pace, origin);
}

Stacker::TickResult Stacker::obey(Orders orders, Referee& play, i32 player, Pace pace, Point origin) {
  tick_down(drop_guard);
  TickResult result;
  if (clearing > 0) {
    if (orders.turn) ++early_turns;
    result.cleared = tick_down(clearing);
    if (result.cleared) well.remove_full_rows();
    return result;
  }

  const auto try_move = [&](const std::optional<Piece>& moved) {
    if (move_to(moved)) play.note(EventKind::move, piece_centre(origin), 0, player);
  };
  if (orders.turn) try_move(well.turned(piece, reprieves < most_reprieves));
  if (orders.sideways != 0) try_move(piece.moved({orders.sideways, 0}));
  if (orders.drop && drop_guard == 0) {
    while (descend()) ++result.hard_rows;
    result.landed = true;
    return result;
  }
  while (orders.plunge && descend()) ++result.hard_rows;
  if (orders.lower && descend()) {
    result.soft_rows = 1;
    fall = 0;
  }
  for (fall += pace.gravity; fall >= 1; fall -= 1) descend();

  result.landed = !well.fits(piece.moved({0, 1})) && ++resting_ticks >= pace.lock_delay;
  if (result.landed) drop_guard = drop_guard_ticks;
  return result;
}

bool Stacker::move_to(const std::optional<Piece>& moved) {
  if (!moved || !well.fits(*moved)) return false;
  if ((resting_ticks > 0 || moved->corner.y < piece.corner.y) && reprieves < most_reprieves) {
    ++reprieves;
    resting_ticks = 0;
  }
  piece = *moved;
  return true;
}

bool Stacker::descend() {
  if (!well.fits(piece.moved({0, 1}))) return false;
  if (++piece.corner.y > deepest) {
    deepest = piece.corner.y;
    resting_ticks = reprieves = 0;
  }
  return true;
}

}  // namespace tickade
