#include "games/jewels/game.hpp"

namespace tickade::jewels {

void Jewels::start(Play& play) {
  well = play.level.well;
  stage = play.param();
  deal(play);
  bring_in(play);
}

void Jewels::enter(Phase next_phase, i32 ticks) {
  phase = next_phase;
  phase_ticks = ticks;
}

void Jewels::deal(Play& play) {
  const Level& level = play.level;
  ++dealt;
  for (i32 index = 0; index < match_length; ++index) {
    next[index] = static_cast<Gem>(play.script().between(1, level.colours));
  }
  if (level.stone_every > 0 && dealt % level.stone_every == 0) next[1] = Gem::stone;
  if (dealt % level.star_every == 0) next = {Gem::star, Gem::star, Gem::star};
}

void Jewels::bring_in(Play& play) {
  triple = next;
  deal(play);
  // All three show at once, if there is room.
  const i32 middle = well.width / 2;
  cell = {middle, std::min(hidden_rows + 2, well.landing_row(middle))};
  fall_ticks = rest_ticks = chain = 0;
  phase = Phase::falling;
}

void Jewels::update(Play& play) {
  const i32 leftwards = left_key.fires(play.held(button::left)) ? 1 : 0;
  const i32 rightwards = right_key.fires(play.held(button::right)) ? 1 : 0;
  const bool lower = down_key.fires(play.held(button::down));
  if (phase == Phase::falling) return steer(play, rightwards - leftwards, lower);
  if (!tick_down(phase_ticks)) return;
  if (phase == Phase::entering) return bring_in(play);
  if (phase == Phase::buried) return play.end(Outcome::lost);
  well.collapse();
  resolve(play);
}

void Jewels::steer(Play& play, i32 sideways, bool lower) {
  if (sideways != 0 && well.is_free(cell + Point{sideways, 0})) cell.x += sideways;
  if (play.pressed(button::up)) {
    triple = cycled(triple);
    play.note(EventKind::move, centre());
  }
  const i32 room = well.landing_row(cell.x) - cell.y;
  if (play.pressed(button::a)) {
    cell.y += room;
    land(play);
  } else if (room == 0) {
    if (++rest_ticks >= first_lock_ticks - lock_lost_per_level * stage) land(play);
  } else if (++fall_ticks >= ticks_per_row() || lower) {
    fall_ticks = 0;
    ++cell.y;
  }
}

void Jewels::land(Play& play) {
  const bool wasted = triple[0] == Gem::star && cell.y == rows - 1;
  play.note(wasted ? EventKind::bonus : EventKind::land, centre(), wasted ? wasted_star_points : 0);
  well.place(triple, cell);
  resolve(play);
}

void Jewels::resolve(Play& play) {
  const i32 count = well.mark();
  if (count == 0) {
    if (!well.overflows()) return enter(Phase::entering, entry_ticks);
    play.note(EventKind::die, centre());
    return enter(Phase::buried, rows * row_ticks);
  }
  ++chain;
  // The sparks fly from the lowest gem of the match.
  for (const Point place : cells_of(well.size())) cell = well.marked[place] ? place : cell;
  play.note(chain > 1 ? EventKind::bonus : EventKind::clear, centre(),
            count * gem_points * (stage + 1) * chain);
  cleared += count;
  if (const i32 reached = play.param() + cleared / gems_per_level; reached > stage) {
    stage = reached;
    play.note(EventKind::level, centre());
  }
  enter(Phase::flashing, flash_ticks);
}

Readings Jewels::inspect(const Play& /*play*/) const {
  return {
      {"x", cell.x}, {"y", cell.y - hidden_rows}, {"cleared", cleared}, {"chain", chain}, {"level", stage}};
}

}  // namespace tickade::jewels
