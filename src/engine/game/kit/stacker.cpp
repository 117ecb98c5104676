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
  tick_down(drop_guard);
  const bool left = left_key.fires(play.held(button::left, player));
  const bool right = right_key.fires(play.held(button::right, player));
  const bool down = down_key.fires(play.held(button::down, player));
  const bool turns = play.pressed(button::up, player);

  TickResult result;
  if (clearing > 0) {
    if (turns) ++early_turns;
    result.cleared = tick_down(clearing);
    if (result.cleared) well.remove_full_rows();
    return result;
  }

  const auto try_move = [&](const std::optional<Piece>& moved) {
    if (move_to(moved)) play.note(EventKind::move, piece_centre(origin), 0, player);
  };
  if (turns) try_move(well.turned(piece, reprieves < most_reprieves));
  if (left != right) try_move(piece.moved({left ? -1 : 1, 0}));
  if (play.pressed(button::a, player) && drop_guard == 0) {
    while (descend()) ++result.hard_rows;
    result.landed = true;
    return result;
  }
  if (down && descend()) {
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
