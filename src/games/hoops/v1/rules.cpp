#include "games/hoops/v1/game.hpp"

namespace tickade::hoops::v1 {
namespace {

FixedPoint on_court(FixedPoint at) {
  return {std::clamp<Fixed>(at.x, court.x, court.right()), std::clamp<Fixed>(at.y, court.y, court.bottom())};
}

}  // namespace

void Hoops::start(Play& play) {
  campaign.stage = play.param();
  basket = {under_basket.x, 0.2_fx, under_basket.x - play.level.sway, under_basket.x + play.level.sway};
  campaign.start(*this, play);
}

void Hoops::lay_stage(Play& /*play*/) {
  sides = {};
  stops = 0;
  attacker = player;
}

// The player's tally stands, so that losing gives no second helping of points.
void Hoops::take_places(Play& play) {
  sides[rival].tally = 0;
  check_ball(play);
}

void Hoops::check_ball(Play& play) {
  for (const i32 side : {player, rival}) {
    const Point at = side == attacker ? attack_start : defence_start;
    sides[side] = {.x = {at.x}, .y = {at.y}, .tally = sides[side].tally};
  }
  trail.fill(round(sides[player].at()));
  ball = {};
  clock = play.level.clock_ticks;
  check = check_ticks;
  rival_patience = 0;
  if (attacker != player) return;
  const i32 degrees = play.script().between(125, 235);
  const i32 distance = play.script().between(35, play.level.arc + 16);
  hot_spot = round(on_court(fixed(under_basket) + towards(degrees) * distance));
}

void Hoops::run(Play& play) {
  if (check > 0) {
    --check;
    return;
  }
  trail[play.ticks() % count_of(trail)] = round(sides[player].at());
  const std::array<Intent, 2> intents{{{play.stick(), play.pressed(button::a)}, rival_intent(play)}};
  for (const i32 side : {player, rival}) {
    move(side, intents[side].push, play.level);
    finish_moves(side, play);
    if (intents[side].acts) act(side, play);
  }
  move_ball(play);
}

void Hoops::move(i32 side, Point push, const Level& level) {
  Athlete& athlete = sides[side];
  Fixed speed =
      side == player ? player_speed : style().speed + speed_per_stage * std::min(campaign.stage, 20);
  if (push.x != 0 && push.y != 0) speed *= 0.75_fx;
  if (athlete.air > 0 || athlete.windup > 0) speed *= 0.25_fx;
  if (athlete.stumble > 0) speed = 0;
  // Nobody walks through the other, but one axis may slide while the other is stopped.
  const auto steer = [&](Glide& axis, i32 way, i32 least, i32 most) {
    const Fixed before = axis.at;
    const FixedPoint was = sides[player].at() - sides[rival].at();
    axis.steer(way, {speed, level.grip}, least, most);
    const FixedPoint now = sides[player].at() - sides[rival].at();
    if (is_within(now, body_width) && dot(now, now) < dot(was, was)) axis = {before};
  };
  steer(athlete.x, push.x, court.x, court.right());
  steer(athlete.y, push.y, court.y, court.bottom());
}

void Hoops::act(i32 side, Play& play) {
  Athlete& athlete = sides[side];
  if (athlete.air > 0 && holds(side)) return shoot(play);
  if (athlete.air > 0 || athlete.windup > 0 || athlete.stumble > 0) return;
  if (holds(1 - side) && sides[1 - side].air == 0 && are_within(swipe_reach)) {
    athlete.windup = side == player ? windup_ticks / 2 : windup_ticks;
    play.note(side == player ? EventKind::move : EventKind::warn, round(athlete.hands()));
  } else {
    athlete.air = 1;
    play.note(EventKind::jump, round(athlete.at()));
  }
}

void Hoops::finish_moves(i32 side, Play& play) {
  Athlete& athlete = sides[side];
  tick_down(athlete.stumble);
  if (athlete.air > 0 && ++athlete.air == 2 * peak_tick) {
    if (holds(side)) shoot(play);
    athlete.air = 0;
  }
  if (!tick_down(athlete.windup)) return;
  if (holds(1 - side) && sides[1 - side].air == 0 && are_within(steal_reach) &&
      play.chance().below(100) < steal_odds) {
    note_stop(side, EventKind::eat, play);
    whistle(side);
  } else {
    athlete.stumble = stumble_ticks;
  }
}

i32 Hoops::contest() const {
  const Athlete& defender = sides[1 - attacker];
  const FixedPoint offset = defender.at() - sides[attacker].at();
  if (!is_within(offset, contest_reach) || defender.stumble > 0 ||
      dot(offset, post() - sides[attacker].at()) <= 0)
    return 0;
  return (contest_reach - length(offset).floor()) * (defender.air > 0 ? 3 : 2);
}

void Hoops::shoot(Play& play) {
  const Athlete& shooter = sides[attacker];
  if (contest() > 0 && are_within(block_reach) && sides[1 - attacker].height() >= block_height) {
    note_stop(1 - attacker, EventKind::hit, play);
    return knock_loose(shooter.hands(), shooter.at() + towards(play.chance().between(90, 270)) * 36);
  }
  const i32 distance = length(post() - shooter.at()).round();
  const i32 mistimed = std::max(0, abs(shooter.air - peak_tick) - 1);
  i32 odds =
      best_odds - distance / 2 - std::max(0, distance - long_range) - mistimed * odds_per_tick - contest();
  if (attacker == rival) odds += first_rival_odds + odds_per_stage * campaign.stage;
  const i32 ticks = 12 + distance / 2;
  ball = {Ball::State::shot,
          Body::lobbed(shooter.hands(), post() - FixedPoint{0, rim_height}, ticks, pull),
          {},
          ticks};
  play.note(EventKind::shoot, round(shooter.hands()));
  if (play.chance().below(100) >= odds) return;
  ball.value = is_three(play.level, shooter.at()) ? 3 : 2;
  const bool hot = is_within(shooter.at() - fixed(hot_spot), hot_radius);
  if (attacker == player) ball.points = basket_points * ball.value * (campaign.stage + 1) * (hot ? 2 : 1);
}

void Hoops::knock_loose(FixedPoint from, FixedPoint landing) {
  ball = {Ball::State::loose, Body::lobbed(from, on_court(landing), rebound_ticks, pull),
          round(on_court(landing)), rebound_ticks};
}

void Hoops::move_ball(Play& play) {
  if (ball.state == Ball::State::held) {
    basket.advance();
    if (sides[attacker].air == 0) run_clock(play);
    return;
  }
  if (ball.state == Ball::State::loose && ball.ticks_left == 0) run_clock(play);
  if (ball.ticks_left > 0 && ball.flight.at.y < court.bottom())
    ball.flight.fly(ball.state == Ball::State::dead ? 0 : pull);
  const bool arrived = tick_down(ball.ticks_left);
  if (ball.state == Ball::State::shot && arrived) return reach_rim(play);
  if (ball.state == Ball::State::dead && arrived) return check_ball(play);
  if (ball.state != Ball::State::loose) return;
  for (const i32 side : {player, rival}) {
    const Athlete& athlete = sides[side];
    const i32 soonest = athlete.height() >= block_height ? leap_ticks : grab_ticks;
    if (ball.ticks_left > soonest || !is_within(athlete.at() - fixed(ball.landing), grab_reach)) continue;
    play.note(EventKind::land, ball.landing);
    if (side != attacker) return whistle(side);
    ball = {};
    sides[side].air = 0;
    clock = play.level.clock_ticks / 2;
    return;
  }
}

void Hoops::run_clock(Play& play) {
  if (!tick_down(clock)) return;
  play.note(EventKind::miss, round(sides[attacker].hands()));
  whistle(1 - attacker);
}

void Hoops::reach_rim(Play& play) {
  const Point rim = round(ball.flight.at);
  if (ball.value == 0) {
    play.note(EventKind::bounce, rim);
    const i32 degrees = play.chance().between(105, 255);
    return knock_loose(ball.flight.at, post() + towards(degrees) * play.chance().between(22, 60));
  }
  const i32 scorer = attacker;
  sides[scorer].tally += ball.value;
  play.note(scorer == player ? EventKind::bonus : EventKind::miss, rim, ball.points);
  whistle(1 - scorer);
  ball.flight = {fixed(rim), {0, 0.6_fx}};
  if (sides[scorer].tally < play.level.target) return;
  sides[player].air = sides[rival].air = 0;
  if (scorer == player)
    return campaign.clear(play, round(sides[player].hands()), win_points * (campaign.stage + 1));
  campaign.lose(play, round(sides[player].hands()));
}

// The ball changes hands, and play starts again from the top of the court.
void Hoops::whistle(i32 next_attacker) {
  attacker = next_attacker;
  ball = {Ball::State::dead, {sides[attacker].hands()}, {}, whistle_ticks, ball.value};
}

void Hoops::note_stop(i32 side, EventKind kind, Play& play) {
  const bool paid = side == player && ++stops <= paid_stops;
  play.note(kind, round(sides[side].hands()), paid ? stop_points : 0);
}

Readings Hoops::inspect(const Play& /*play*/) const {
  return {{"level", campaign.stage},
          {"lives", campaign.lives},
          {"tally", sides[player].tally},
          {"rival_tally", sides[rival].tally},
          {"attacker", attacker},
          {"player_x", sides[player].x.at.round()},
          {"player_y", sides[player].y.at.round()}};
}

}  // namespace tickade::hoops::v1
