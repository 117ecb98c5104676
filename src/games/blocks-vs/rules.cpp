#include "games/blocks-vs/game.hpp"

namespace tickade::blocks_vs {

void BlocksVs::start(Play& play) {
  match.start(play, info.hz);
  for (Side& side : sides) {
    side.well = play.level;
    side.bags = play.script().derive(1);
    side.gaps = play.script().derive(2);
    side.deal(side.bags);
  }
}

// Both play before any garbage arrives, and what crosses in one tick cancels.
void BlocksVs::update(Play& play) {
  match.update(play, [&] {
    const i32 first = play_side(0, play);
    const i32 surplus = first - play_side(1, play);
    if (surplus == 0) return;
    const i32 loser = surplus > 0 ? 1 : 0;
    Side& side = sides[loser];
    if (side.garbage == 0) side.fuse = garbage_delay;
    side.garbage += abs(surplus);
    play.note(EventKind::warn, origin_of(loser, side.well), 0, loser);
  });
}

i32 BlocksVs::play_side(i32 player, Play& play) {
  Side& side = sides[player];
  tick_down(side.fuse);
  const Stacker::Pace pace{gravities[match.seconds() / seconds_per_gravity], lock_delay};
  const Stacker::TickResult result = side.steer(play, player, pace, origin_of(player, side.well));
  if (result.cleared) deal(player, play);
  return result.landed ? lock(player, play) : 0;
}

i32 BlocksVs::lock(i32 player, Play& play) {
  Side& side = sides[player];
  const Point at = side.piece_centre(origin_of(player, side.well));
  ++side.pieces;
  if (!side.well.lock(side.piece)) {
    top_out(player, play);
    return 0;
  }
  play.note(EventKind::land, at, 0, player);
  const i32 rows = side.well.count_full_rows();
  if (rows == 0) {
    side.combo = 0;
    deal(player, play);
    return 0;
  }
  const i32 made = garbage_for[rows] + (++side.combo > 1 ? 1 : 0);
  const i32 cancelled = std::min(made, side.garbage);
  play.note(EventKind::clear, at, rows + made, player);
  side.clearing = Stacker::clear_ticks;
  side.garbage -= cancelled;
  return made - cancelled;
}

// Garbage that is due rises first, with one gap, unless the last piece cleared a row.
void BlocksVs::deal(i32 player, Play& play) {
  Side& side = sides[player];
  bool has_room = true;
  if (side.garbage > 0 && side.fuse == 0 && side.combo == 0) {
    const i32 gap = side.gaps.below(side.well.size().width);
    const i32 rows = std::min(side.garbage, most_rising);
    for (i32 row = 0; row < rows; ++row) has_room = side.well.raise(gap) && has_room;
    side.garbage -= rows;
    play.note(EventKind::hit, origin_of(player, side.well) + Point{gap, side.well.size().height} * tile, 0,
              player);
  }
  if (!has_room || !side.deal(side.bags)) top_out(player, play);
}

void BlocksVs::top_out(i32 player, Play& play) {
  match.put_out(play, player, origin_of(player, play.level) + Point{play.level.size().width / 2, 1} * tile);
}

Readings BlocksVs::inspect(const Play& /*play*/) const {
  const Side& side = sides.front();
  return {{"shape", side.piece.shape},      {"turns", side.piece.turns},   {"piece_x", side.piece.corner.x},
          {"piece_y", side.piece.corner.y}, {"next", side.coming.front()}, {"garbage", side.garbage}};
}

}  // namespace tickade::blocks_vs
