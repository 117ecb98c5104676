#include <limits>

#include "engine/game/kit/sweep.hpp"
#include "games/rocks/v1/game.hpp"

namespace tickade::rocks::v1 {
namespace {

constexpr i32 ticks_per_press = 5;
constexpr i32 worry_ticks = 70;
constexpr i32 panic_ticks = ticks_per_press + 1;

// What the pilot makes of all that is out there.
struct Survey {
  const Rocks& game;
  i32 least_cost = std::numeric_limits<i32>::max();
  i32 turn = 0;  // degrees to the best target
  Fixed range;   // to it
  bool lined_up = false;
  bool doomed = false;
  bool under_fire = false;

  bool will_hit_ship(const Body& body, i32 radius, i32 ticks) const {
    return sweeps_circle(space.offset(game.ship.at, body.at), (body.velocity - game.ship.velocity) * ticks,
                         radius + ship_radius);
  }

  void add_target(const Body& body, i32 radius, bool shoots_back) {
    const FixedPoint offset = space.offset(game.ship.at, body.at);
    const FixedPoint velocity = body.velocity - game.ship.velocity;
    const Fixed distance = length(offset);
    const i32 degrees = turn_between(game.heading, angle_of(offset + velocity * (distance / shot_speed)));
    const bool urgent = shoots_back || will_hit_ship(body, radius + 4, worry_ticks);
    if (const i32 cost = distance.floor() + abs(degrees) / 3 - (urgent ? 200 : 0); cost < least_cost) {
      least_cost = cost;
      turn = degrees;
      range = distance;
    }
    const FixedPoint shot_path = (velocity - towards(game.heading) * shot_speed) * shot_ticks;
    lined_up = lined_up || sweeps_circle(offset, shot_path, radius + shot_radius);
    doomed = doomed || will_hit_ship(body, radius, panic_ticks);
  }
};

}  // namespace

Mask Rocks::bot(const Play& play, i32 /*player*/) const {
  if (phase != Phase::flying || play.ticks() % ticks_per_press != 0) return button::none;
  Survey survey{*this};
  for (const Rock& rock : rocks) survey.add_target(rock, rock_breeds[rock.size].radius, false);
  for (const Saucer& saucer : saucers) survey.add_target(saucer, saucer_breeds[saucer.size].radius, true);
  for (const Shot& shot : saucer_shots) {
    survey.doomed = survey.doomed || survey.will_hit_ship(shot, 1, panic_ticks);
    survey.under_fire = survey.under_fire || survey.will_hit_ship(shot, 3, worry_ticks / 2);
  }
  if (survey.doomed && shielded < panic_ticks) return button::down;

  const bool turning = abs(survey.turn) * 2 > notch_degrees;
  const bool closes_in = !turning && survey.range > 80 && is_within(ship.velocity, 0.2_fx);
  // A shot leaves after the turn, so it cannot do both.
  const Mask aim =
      survey.lined_up && !shots.full() ? button::a : arrows_towards({turning ? survey.turn : 0, 0});
  return aim | (closes_in || survey.under_fire ? button::up : button::none);
}

}  // namespace tickade::rocks::v1
