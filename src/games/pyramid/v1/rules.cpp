#include "engine/game/kit/lookup.hpp"
#include "games/pyramid/v1/game.hpp"

namespace tickade::pyramid::v1 {
namespace {

constexpr i32 orb_share = 7;        // per cent of arrivals
constexpr i32 crabs_per_stage = 5;  // the same
constexpr i32 most_crabs = 30;

}  // namespace

Point Hopper::point() const {
  const Point end = point_of(cell);
  const auto on_the_way = [&](i32 ticks) {
    const Point back = (point_of(from) - end) * ticks_left;
    return end + Point{back.x / ticks, back.y / ticks};
  };
  const i32 gone = drop_ticks - ticks_left;
  if (motion == Motion::hopping) return on_the_way(hop_ticks);
  if (motion == Motion::riding) return on_the_way(ride_ticks);
  if (motion == Motion::arriving) return end - Point{0, ticks_left};
  return motion == Motion::falling ? end + Point{0, gone * 2 + gone * gone / 12} : end;
}

void Pyramid::lay_stage(Play& play) {
  const std::vector<Point>& spots = play.level.disc_spots;
  coats.fill(0);
  paid.fill(0);
  unpainted = play.level.cube_count;
  prizes_left = prizes_per_stage;
  chick = {play.level.start};
  discs.clear();
  while (discs.size() < std::min(discs_per_stage, count_of(spots))) {
    const Point spot = spots[play.script().below(count_of(spots))];
    if (!has_disc(spot)) discs.push(spot);
  }
}

void Pyramid::take_places(Play& play) {
  chick = {play.level.has(chick.cell) ? chick.cell : play.level.start};
  wish = {};
  foes.clear();
  gap_left = first_gap_ticks / 2;
  freeze_left = 0;
}

void Pyramid::update(Play& play) {
  if (campaign.playing()) wish.listen(play);
  campaign.update(*this, play);
}

void Pyramid::run(Play& play) {
  move_chick(play);
  tick_down(freeze_left);
  if (freeze_left == 0 && tick_down(gap_left)) send_foe(play);
  for (Foe& foe : foes) {
    if (freeze_left == 0) move_foe(foe, play);
    if (freeze_left == 0 || foe.is_prize()) meet(foe, play);
  }
  foes.erase_if([](const Foe& foe) { return foe.motion == Motion::gone; });
}

void Pyramid::set_coats(Point cell, i32 count) {
  unpainted += is_done(cell) ? 1 : 0;
  coats[cell] = static_cast<u8>(count);
  unpainted -= is_done(cell) ? 1 : 0;
}

void Pyramid::move_chick(Play& play) {
  if (chick.motion == Motion::standing) {
    // Each hop takes a press, so that a key held a little too long is not a leap off the edge.
    if (!wish.is_fresh()) return;
    chick.hop(diagonal(wish.way()));
    wish.spend();
    play.note(EventKind::jump, chick.point());
  }
  if (!tick_down(chick.ticks_left)) return;
  if (chick.motion == Motion::falling) return campaign.lose(play, point_of(chick.cell));
  if (chick.motion == Motion::riding) wish.spend();
  if (play.level.has(chick.cell)) return land(play);
  if (!has_disc(chick.cell)) return chick.begin(Motion::falling, drop_ticks);
  discs.erase_if([&](Point disc) { return disc == chick.cell; });
  play.note(EventKind::thrust, chick.point());
  bait = std::exchange(chick.from, chick.cell);
  chick.cell = play.level.start;
  chick.begin(Motion::riding, ride_ticks);
}

void Pyramid::land(Play& play) {
  const Point cell = chick.cell;
  chick.motion = Motion::standing;
  set_coats(cell, rule() == Rule::toggle ? 1 - coats[cell] : std::min(coats_needed(), coats[cell] + 1));
  // Only a new coat pays, or painting and unpainting would be a farm.
  if (coats[cell] > paid[cell]) play.award(paint_points);
  paid[cell] = std::max(paid[cell], coats[cell]);
  play.note(EventKind::land, chick.point());
  if (unpainted > 0) return;
  campaign.clear(play, chick.point(), stage_points * (campaign.stage + 1) + disc_points * discs.size());
}

void Pyramid::send_foe(Play& play) {
  const Level& level = play.level;
  gap_left = first_gap_ticks * 8 / (8 + campaign.stage);
  const i32 roll = play.script().below(100);
  Foe foe;
  foe.turns = play.script().next();
  const i32 crabs =
      level.ledges.empty() ? 0 : std::min(most_crabs, level.crabs + crabs_per_stage * campaign.stage);
  if (roll < level.imps + orb_share) foe.breed = roll < orb_share ? Breed::orb : Breed::imp;
  if (roll >= 100 - crabs) foe.breed = Breed::crab;
  const auto is_serpent = [](const Foe& other) {
    return other.breed == Breed::egg || other.breed == Breed::cobra;
  };
  if (std::ranges::none_of(foes, is_serpent)) foe.breed = Breed::egg;
  const std::vector<Point>& doors = foe.breed == Breed::crab ? level.ledges : level.perches;
  foe.from = foe.cell = in_turn(doors, static_cast<i32>(foe.turns >> 16));
  foe.side = foe.cell.x < level.start.x ? 1 : -1;
  foe.begin(Motion::arriving, drop_ticks);
  if (!foes.full()) foes.push(foe);
}

void Pyramid::move_foe(Foe& foe, Play& play) {
  const Level& level = play.level;
  if (foe.motion == Motion::gone || !tick_down(foe.ticks_left)) return;
  if (foe.motion == Motion::standing) return choose_hop(foe, level);
  if (foe.motion == Motion::falling) return foe.begin(Motion::gone, 0);
  if (!level.has(foe.cell)) {
    foe.begin(Motion::falling, drop_ticks);
    if (foe.breed != Breed::cobra) return;
    play.note(EventKind::clear, foe.point(), lure_points);
    for (Foe& other : foes) other.begin(&other == &foe ? Motion::falling : Motion::gone, drop_ticks);
    gap_left = 2 * first_gap_ticks;
    return;
  }
  const i32 haste =
      2 * play.param() + rest_lost_per_stage * campaign.stage + campaign.clock / ticks_per_hurry;
  const bool rushes = foe.breed == Breed::cobra && chick.motion == Motion::riding;
  foe.begin(Motion::standing, rushes ? 1 : std::max(1, level.rest - haste));
  if (foe.breed == Breed::imp) set_coats(foe.cell, 0);
  if (foe.breed == Breed::egg && !level.has(foe.cell + Point{-1, 1}) && !level.has(foe.cell + Point{1, 1})) {
    foe.breed = Breed::cobra;
    foe.ticks_left = hatch_ticks;
    play.note(EventKind::warn, foe.point());
  }
}

void Pyramid::choose_hop(Foe& foe, const Level& level) const {
  foe.turns = std::rotr(foe.turns, 1);
  const i32 turn = (foe.turns & 1) != 0 ? 1 : -1;
  if (foe.breed != Breed::cobra) {
    const Point dealt = foe.breed == Breed::crab ? Point{foe.side, turn} : Point{turn, 1};
    const Point other = foe.breed == Breed::crab ? Point{foe.side, -turn} : Point{-turn, 1};
    return foe.hop(!level.has(foe.cell + dealt) && level.has(foe.cell + other) ? other : dealt);
  }
  const bool lured = chick.motion == Motion::riding;
  if (lured && foe.cell == bait) return foe.hop(chick.from - bait);
  Point target = level.has(chick.cell) ? chick.cell : chick.from;
  if (lured && level.hops_between(foe.cell, bait) <= lure_hops) target = bait;
  foe.hop(diagonal(cheapest_way(turn > 0 ? Direction::up : Direction::left, [&](Direction way) {
    const Point next = foe.cell + diagonal(way);
    return level.has(next) ? level.hops_between(next, target) : 999;
  })));
}

void Pyramid::meet(Foe& foe, Play& play) {
  if (!foe.is_on_stack() || !chick.is_on_stack() || manhattan(foe.point(), chick.point()) > reach) return;
  if (!foe.is_prize()) return campaign.lose(play, chick.point());
  foe.motion = Motion::gone;
  if (foe.breed == Breed::orb) freeze_left = freeze_ticks;
  const i32 points = foe.breed == Breed::orb ? orb_points : imp_points;
  play.note(foe.breed == Breed::orb ? EventKind::power : EventKind::bonus, foe.point(),
            prizes_left > 0 ? points : 0);
  tick_down(prizes_left);
}

Readings Pyramid::inspect(const Play& /*play*/) const {
  return {{"chick_x", chick.cell.x}, {"chick_y", chick.cell.y}, {"unpainted", unpainted},
          {"discs", discs.size()},   {"lives", campaign.lives}, {"level", campaign.stage}};
}

}  // namespace tickade::pyramid::v1
