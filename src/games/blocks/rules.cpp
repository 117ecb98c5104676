#include <algorithm>

#include "games/blocks/game.hpp"

namespace tickade::blocks {

void Blocks::start(Play& play) {
  well = play.level.well;
  stage = play.param();
  deal(play.script());
}

i32 Blocks::lock_delay() const {
  const i32 beyond = std::max(0, stage + 1 - count_of(gravities));
  return std::max(shortest_lock_delay, longest_lock_delay - lock_delay_per_level * beyond);
}

void Blocks::update(Play& play) {
  tick_down(glowing);
  const Pace pace{gravities[std::min(stage, count_of(gravities) - 1)], lock_delay()};
  const TickResult result = steer(play, 0, pace, play.level.corner_of({0, 0}));
  play.award(result.soft_rows * soft_drop_points + result.hard_rows * hard_drop_points);
  if (result.landed) lock(play);
  if (result.cleared) settle(play);
}

void Blocks::lock(Play& play) {
  ++pieces;
  if (!well.lock(piece)) return top_out(play);
  play.note(EventKind::land, piece_centre(play.level.corner_of({0, 0})));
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
  if (!deal(play.script())) top_out(play);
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
