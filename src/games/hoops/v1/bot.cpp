// The rival and the bot think alike. The rival sees late, mistimes its shots and has a style.
#include "games/hoops/v1/game.hpp"

namespace tickade::hoops::v1 {
namespace {

constexpr i32 marking_gap = 10;
constexpr i32 open_enough = 12;  // of contest

Point push_to(const Athlete& athlete, FixedPoint to) {
  const FixedPoint offset = to - athlete.at() - FixedPoint{athlete.x.speed, athlete.y.speed} * 4;
  return {abs(offset.x) > 2 ? sign(offset.x) : 0, abs(offset.y) > 2 ? sign(offset.y) : 0};
}

}  // namespace

// Makes for the spot, round the defender, and shoots from there if it is open.
Intent Hoops::attack(i32 side, Point spot, i32 release) const {
  const Athlete& self = sides[side];
  const Athlete& other = sides[1 - side];
  if (self.air > 0) return {{}, self.air + 1 >= release};
  Point push = push_to(self, fixed(spot));
  const FixedPoint ahead = other.at() - self.at();
  if (are_within(body_width + 4) && dot(ahead, fixed(push)) > 0) push.x = ahead.x > 0 ? -1 : 1;
  const bool arrived = is_within(self.at() - fixed(spot), hot_radius / 2);
  const bool hurried = clock < 40 || (clock < 150 && contest() <= open_enough);
  return {push, hurried || (arrived && contest() <= open_enough)};
}

// Keeps between where it saw the attacker and the basket, and goes up with the shot.
Intent Hoops::defend(i32 side, FixedPoint seen, i32 reaction) const {
  const FixedPoint mark = seen + towards(angle_of(post() - seen)) * marking_gap;
  return {push_to(sides[side], mark), sides[1 - side].air >= reaction && are_within(contest_reach)};
}

Intent Hoops::chase(i32 side) const {
  if (ball.state == Ball::State::dead) return {};
  if (ball.state == Ball::State::shot) return {push_to(sides[side], post() + FixedPoint{0, 32})};
  const bool under_it = is_within(sides[side].at() - fixed(ball.landing), grab_reach);
  return {push_to(sides[side], fixed(ball.landing)), under_it && ball.ticks_left == leap_ticks + 4};
}

Intent Hoops::rival_intent(Play& play) {
  Rng& chance = play.chance();
  const i32 reaction = std::max(4, style().reaction - reaction_per_stage * campaign.stage);
  if (holds(player)) {
    Intent intent = defend(rival, fixed(trail[wrap(play.ticks() - reaction, count_of(trail))]), reaction);
    intent.acts =
        intent.acts || (sides[player].air == 0 && are_within(steal_reach) && chance.one_in(style().greed));
    return intent;
  }
  if (!holds(rival))
    return ball.state == Ball::State::loose && ball.ticks_left > rebound_ticks - reaction ? Intent{}
                                                                                          : chase(rival);
  if (sides[rival].air == 0 &&
      (--rival_patience <= 0 || manhattan(round(sides[rival].at()), rival_spot) < 5)) {
    const i32 range = chance.one_in(4) ? chance.between(16, 80) : style().range;
    rival_spot = round(post() + towards(chance.between(130, 230)) * range);
    rival_patience = chance.between(90, 150);
    const i32 wobble = std::max(1, 7 - campaign.stage);
    rival_release = peak_tick + chance.between(-wobble, wobble);
  }
  return attack(rival, rival_spot, rival_release);
}

Mask Hoops::bot(const Play& play, i32 /*viewer*/) const {
  if (!campaign.playing() || check > 0) return button::none;
  Intent intent = chase(player);
  if (holds(rival)) intent = defend(player, sides[rival].at(), 16);
  if (holds(player)) {
    // When the hot spot is covered, it runs across the court and back.
    const bool feints = (play.level.clock_ticks - clock) / 110 % 2 == 1;
    intent = attack(player, hot_spot + Point{feints ? 44 * (hot_spot.x < under_basket.x ? 1 : -1) : 0, 0},
                    peak_tick);
  }
  return arrows_towards(intent.push) | (intent.acts && !play.held(button::a) ? button::a : button::none);
}

}  // namespace tickade::hoops::v1
