#include "games/sumo/game.hpp"

namespace tickade::sumo {
namespace {

constexpr i32 ticks_per_thought = 8;
constexpr i32 dash_range = 30;
constexpr i32 grace_seconds = 4;
constexpr i32 mood_ticks = 150;

FixedPoint nearest_rival(const Sumo& game, i32 player) {
  const FixedPoint here = game.penguins[player].at;
  FixedPoint best{1000, 1000};
  for (const i32 rival : game.match.rivals_of(player)) {
    const FixedPoint there = game.penguins[rival].at;
    if (dot(there - here, there - here) < dot(best - here, best - here)) best = there;
  }
  return best;
}

}  // namespace

// It works round to the inside of its rival and charges, but never steers for bad ice. Between thoughts it
// keeps to its course.
Mask Sumo::bot(const Play& play, i32 player) const {
  const i32 clock = match.clock();
  if (!match.is_in(player) || clock == 0) return button::none;
  if ((clock + match.seat(player)) % ticks_per_thought != 0) return arrows_towards(play.stick(player));

  const Penguin& penguin = penguins[player];
  const auto risk_at = [&](FixedPoint at) {
    const Point cell = play.level.cell_at(at);
    if (life_of(cell) <= 0) return 3;
    return life_of(cell) <= crack_ticks || play.level.symbols[cell] == 't' ? 1 : 0;
  };
  const FixedPoint rival = nearest_rival(*this, player);
  const FixedPoint offset = rival - penguin.at;
  const bool is_inside = dot(penguin.at, penguin.at) < dot(rival, rival);
  const i32 mood = match.whim(player, -clock / mood_ticks, 360);
  FixedPoint goal = is_inside ? rival : rival * 0.3_fx;
  // It only roams at first, and grows fiercer.
  const bool roams = mood % 60 >= std::min(45, 2 * (match.seconds() - grace_seconds));
  if (roams) goal = towards(mood) * Fixed(start_distance * (last_thaw - clock) / last_thaw);

  const FixedPoint rest = penguin.at + penguin.velocity * (Fixed(1) / (1 - play.level.glide));
  Point best;
  i32 least = 1'000'000;
  for (const Point cell : cells_of({3, 3})) {
    const Point stick = cell - Point{1, 1};
    const FixedPoint push = fixed(stick) * (stick.x * stick.y == 0 ? 7 : 5);
    const i32 risk = risk_at(rest + push) + risk_at(rest + push * 2) + risk_at(penguin.at + push);
    const i32 cost =
        100 * risk + manhattan(round(rest + push), round(risk_at(rest) > 0 ? FixedPoint{} : goal));
    if (cost >= least) continue;
    least = cost;
    best = stick;
  }
  const bool lined_up = !roams && is_within(offset, dash_range) && best != Point{} &&
                        abs(turn_between(angle_of(fixed(best)), angle_of(offset))) <= homing_degrees;
  const bool dashes =
      lined_up && penguin.cooling == 0 && risk_at(rival) == 0 && match.whim(player, clock, 3) == 0;
  return arrows_towards(best) | (dashes ? button::a : button::none);
}

}  // namespace tickade::sumo
