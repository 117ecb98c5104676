#include <algorithm>
#include <numeric>

#include "games/blocks/game.hpp"

namespace tickade::blocks {
namespace {

constexpr i32 entry_rows = 4;

Point centre_of(const Piece& piece, const Level& level) {
  return level.corner_of(piece.corner + Point{1, 1});
}

}  // namespace

Result<Level> Blocks::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  Level level{Well(grid.size), map.whole("rise_every")};
  for (const Point cell : grid.find_all('x')) {
    if (cell.y < entry_rows)
      return grid.error_at(cell, "the top four rows must be empty, for pieces to enter");
    level.well.put(cell, Block::rubble);
    if (level.well.is_full(cell.y)) return grid.error_at(cell, "this row is already full: leave a gap in it");
  }
  return level;
}

void Blocks::start(Play& play) {
  well = play.level.well;
  stage = play.param();
  deal(play);
}

void Blocks::deal(Play& play) {
  if (coming.size() <= previews) {
    std::array<i32, shapes.size()> bag{};
    std::iota(bag.begin(), bag.end(), 0);
    play.script().shuffle(bag);
    for (const i32 shape : bag) coming.push(shape);
  }
  piece = well.entering(coming.pop());
  fall = 0;
  deepest = piece.corner.y;
  resting_ticks = reprieves = 0;
  if (!well.fits(piece)) return top_out(play);
  for (; early_turns > 0; --early_turns) piece = well.turned(piece).value_or(piece);
}

i32 Blocks::lock_delay() const {
  const i32 beyond = std::max(0, stage + 1 - count_of(gravities));
  return std::max(shortest_lock_delay, longest_lock_delay - lock_delay_per_level * beyond);
}

void Blocks::update(Play& play) {
  runs_out(glowing);
  runs_out(drop_guard);
  const bool left = left_key.fires(play.held(button::left));
  const bool right = right_key.fires(play.held(button::right));
  const bool down = down_key.fires(play.held(button::down));

  if (clearing > 0) {
    if (play.pressed(button::up)) ++early_turns;
    if (!runs_out(clearing)) return;
    well.remove_full_rows();
    return settle(play);
  }

  if (play.pressed(button::up)) move_to(well.turned(piece, reprieves < most_reprieves), play);
  if (left != right) move_to(piece.moved({left ? -1 : 1, 0}), play);
  if (play.pressed(button::a) && drop_guard == 0) {
    while (descend()) play.award(hard_drop_points);
    return lock(play);
  }
  if (down && descend()) {
    play.award(soft_drop_points);
    fall = 0;
  }
  for (fall += gravities[std::min(stage, count_of(gravities) - 1)]; fall >= 1; fall -= 1) descend();

  if (!well.fits(piece.moved({0, 1})) && ++resting_ticks >= lock_delay()) {
    drop_guard = drop_guard_ticks;
    lock(play);
  }
}

void Blocks::move_to(const std::optional<Piece>& moved, Play& play) {
  if (!moved || !well.fits(*moved)) return;
  if ((resting_ticks > 0 || moved->corner.y < piece.corner.y) && reprieves < most_reprieves) {
    ++reprieves;
    resting_ticks = 0;
  }
  piece = *moved;
  play.note(EventKind::move, centre_of(piece, play.level));
}

bool Blocks::descend() {
  if (!well.fits(piece.moved({0, 1}))) return false;
  if (++piece.corner.y > deepest) {
    deepest = piece.corner.y;
    resting_ticks = reprieves = 0;
  }
  return true;
}

void Blocks::lock(Play& play) {
  ++pieces;
  if (!well.lock(piece)) return top_out(play);
  play.note(EventKind::land, centre_of(piece, play.level));
  if (const i32 count = well.count_full_rows(); count > 0) return score_lines(count, play);
  combo = 0;
  settle(play);
}

void Blocks::score_lines(i32 count, Play& play) {
  const Point at = play.level.corner_of({well.size().width / 2, piece.corner.y + 1});
  play.note(EventKind::clear, at, (line_points[count] + combo_points * combo++) * (stage + 1));
  if (count == 4) play.note(EventKind::bonus, at);
  clearing = clear_ticks;
  lines += count;
  if (play.param() + lines / lines_per_level == stage) return;
  ++stage;
  glowing = glow_ticks;
  play.note(EventKind::level, at);
}

// Rubble rises by the count of pieces, so it takes its turn in the script at the same place for everyone.
void Blocks::settle(Play& play) {
  if (play.level.rise_every > 0 && pieces % play.level.rise_every == 0) {
    play.note(EventKind::warn, play.level.corner_of({well.size().width / 2, well.size().height}));
    if (!well.raise(play.script().below(well.size().width))) return top_out(play);
  }
  deal(play);
}

void Blocks::top_out(Play& play) const {
  play.note(EventKind::die, play.level.corner_of({well.size().width / 2, 1}));
  play.end(Outcome::lost);
}

Readings Blocks::inspect(const Play& /*play*/) const {
  return {{"level", stage},
          {"lines", lines},
          {"pieces", pieces},
          {"shape", piece.shape},
          {"turns", piece.turns},
          {"piece_x", piece.corner.x},
          {"piece_y", piece.corner.y},
          {"next", coming.front()}};
}

}  // namespace tickade::blocks
