#include "games/stars/game.hpp"

namespace tickade::stars {
namespace {

constexpr i32 wary_ticks = 36;
constexpr i32 berth = blast_radius + 24;

// Whether it will be past `depth` in so many ticks.
bool passes(const Fall& fall, i32 depth, i32 ticks) {
  const Fixed mean_speed = fall.speed + fall.gravity * ticks / 2;
  return mean_speed >= (depth - fall.depth) / ticks;
}

}  // namespace

// Goes for the oldest star, leaning towards the next. It dashes for one that it could not reach in time, and
// through a meteor that is in the way.
Mask Stars::bot(const Play& play, i32 /*player*/) const {
  const Fixed speed = play.level.player_speed;
  const i32 lean = play.level.reach() / 3;
  Fixed target = stars.empty() ? fox : stars[0].fall.to_x;
  if (stars.size() > 1) target += std::clamp<Fixed>(stars[1].fall.to_x - target, -lean, lean);

  const i32 run_ticks = std::min(300, ((abs(target - fox) - lean) / speed).floor());
  const bool is_far = run_ticks > dash_ticks * (dash_factor - 1);
  bool dashes = is_far && passes(stars[0].fall, jar_depth, run_ticks);

  for (const Meteor& meteor : meteors) {
    if (!passes(meteor.fall, jar_depth, wary_ticks)) continue;
    const i32 x = meteor.fall.to_x;
    i32 side = fox < x ? -1 : 1;
    if (x + side * berth < margin || x + side * berth > field.width - margin) side = -side;
    if ((target - x) * side >= berth) continue;
    const bool beyond = (x - target) * side > blast_radius;
    if (beyond && (resting == 0 || dashing())) {
      dashes = abs(fox - x) < berth + 5 * speed;
    } else {
      target = x + side * berth;
      dashes = false;
    }
  }

  const i32 way = abs(target - fox) > 2 * speed ? sign(target - fox) : 0;
  return arrows_towards({way, 0}) | (dashes && way != 0 && resting == 0 ? button::a : button::none);
}

}  // namespace tickade::stars
