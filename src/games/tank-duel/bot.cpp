#include "engine/game/kit/flood.hpp"
#include "games/tank-duel/game.hpp"

namespace tickade::tank_duel {
namespace {

constexpr i32 ticks_per_thought = 8;
constexpr i32 stride = 6;  // of an imagined shell
constexpr i32 strides = 20;
constexpr i32 duelling_range = 56;

// The nearest, and one that is not wrecked if there is any.
FixedPoint quarry_of(const TankDuel& game, i32 player) {
  FixedPoint best;
  i32 least = 10'000;
  for (const i32 rival : game.match.rivals_of(player)) {
    const Tank& tank = game.tanks[rival];
    const i32 cost = manhattan(round(tank.at), round(game.tanks[player].at)) + (tank.wrecked > 0 ? 1000 : 0);
    if (cost >= least) continue;
    least = cost;
    best = tank.at;
  }
  return best;
}

// Follows a shell round its bounces, which is how it finds bank shots.
bool is_worth_firing(const TankDuel& game, const Level& level, i32 player) {
  Shell shell{game.tanks[player].at, towards(game.tanks[player].angle), player};
  for (i32 flown = 0; flown < strides; ++flown) {
    shell.fly(stride, level);
    if (shell.bounces > std::min(1, level.bounces)) return false;
    if (game.cover[cell_at(shell.at)] > 0) return shell.bounces == 0 && flown < 5;
    if (!game.struck_by(shell).empty()) return true;
  }
  return false;
}

bool is_in_sight(FixedPoint from, FixedPoint to, const Level& level) {
  constexpr i32 samples = duelling_range / 4;
  const FixedPoint pace = (to - from) * (Fixed(1) / samples);
  for (i32 sample = 1; sample < samples; ++sample) {
    if (level.is_wall(cell_at(from + pace * sample))) return false;
  }
  return true;
}

// Two cells along the shortest way, or one if that would clip something. It shoots its way through cover.
FixedPoint waypoint(Point from, Point to, const TankDuel& game, const Level& level) {
  bool found = false;
  const Flood<largest.width, largest.height> search(to, [&](Point cell, i32) {
    return !level.is_wall(cell) && !std::exchange(found, found || cell == from);
  });
  const auto nearer = [&](Point cell, Point along) {
    for (const Point offset : {along, Point{0, -1}, {0, 1}, {-1, 0}, {1, 0}}) {
      const Point next = cell + offset;
      if (search.reaches(next) && search.distance(next) < search.distance(cell)) return next;
    }
    return cell;
  };
  const Point first = nearer(from, {});
  const Point second = nearer(first, first - from);
  const Point corner = from + second - first;
  return middle_of(level.is_wall(corner) || game.cover[corner] + game.cover[first] > 0 ? first : second);
}

}  // namespace

// Between thoughts it keeps driving as it was.
Mask TankDuel::bot(const Play& play, i32 player) const {
  const Tank& tank = tanks[player];
  const i32 clock = match.clock();
  if (tank.wrecked > 0 || clock == 0) return button::none;
  if ((clock + match.seat(player)) % ticks_per_thought != 0)
    return play.held(button::up, player) ? button::up : button::none;

  const FixedPoint quarry = quarry_of(*this, player);
  const bool duels = is_within(quarry - tank.at, duelling_range) && is_in_sight(tank.at, quarry, play.level);
  const FixedPoint goal = duels ? quarry : waypoint(cell_at(tank.at), cell_at(quarry), *this, play.level);
  const i32 turn = turn_between(tank.angle, angle_of(goal - tank.at));
  const bool is_aimed = abs(turn) <= turn_degrees / 2;
  if (can_fire(player) && match.whim(player, clock, 3) == 0) {
    if ((duels && is_aimed) || is_worth_firing(*this, play.level, player)) return button::a;
  }
  const Mask steering = is_aimed ? button::none : arrows_towards({turn, 0});
  return steering | (abs(turn) < 50 && !(duels && is_within(quarry - tank.at, 3 * tile)) ? button::up : 0);
}

}  // namespace tickade::tank_duel
