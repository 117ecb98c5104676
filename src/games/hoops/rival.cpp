// How a rival plays.
#include "games/hoops/game.hpp"

namespace tickade::hoops {

Point Athlete::push_to(FixedPoint place, const Athlete& other, Fixed grip) const {
  const Handling handling{player_speed, grip};
  Point push{x.push_towards(place.x, handling, 3), y.push_towards(place.y, handling, 3)};
  const FixedPoint ahead = other.at() - at();
  const bool is_barred = other.sprawl == 0 && is_within(ahead, body_width + 2) && dot(ahead, fixed(push)) > 0;
  if (!is_barred || is_within(place - at(), body_width)) return push;
  if (abs(ahead.y) > abs(ahead.x)) {
    push.x = ahead.x > 0 ? -1 : 1;
  } else {
    push.y = ahead.y > 0 ? -1 : 1;
  }
  return push;
}

// It marks the player as they were a moment ago. A lunge robs one who stays put, and otherwise floors it.
void Hoops::rival_defends(Play& play) {
  Athlete& self = sides[rival];
  const Athlete& other = sides[player];
  tick_down(self.sprawl);
  if (self.sprawl > 0) return;
  if (self.crouch == 0) {
    const Point seen = trail[wrap(play.ticks() - style().reaction, count_of(trail))];
    move(rival, self.push_to(mark_of(fixed(seen)), other, play.level.grip), play);
    if (other.air > 0 || !are_within(lunge_reach) || !play.chance().one_in(style().greed)) return;
    self.crouch = style().windup;
    rival_goal = round(other.at());
    play.note(EventKind::warn, round(self.hands()));
  } else if (tick_down(self.crouch)) {
    if (is_within(other.at() - fixed(rival_goal), steal_reach)) {
      play.note(EventKind::miss, round(other.hands()));
      return whistle(other.hands(), (self.at() - other.at()) * 0.05_fx);
    }
    self = {.x = {rival_goal.x}, .y = {rival_goal.y}, .sprawl = sprawl_ticks, .tally = self.tally};
    play.note(EventKind::land, rival_goal);
  }
}

// It cuts to and fro, crouches, and then either jumps or has only feinted.
void Hoops::rival_attacks(Play& play) {
  Athlete& self = sides[rival];
  Rng& chance = play.chance();
  if (self.air == style().release) return rival_shoots(play);
  if (self.air > 0) return;
  if (self.crouch > 0) {
    if (!tick_down(self.crouch)) return;
    if (chance.below(100) < style().fakes) {
      rival_patience = crouch_ticks;
    } else {
      self.air = 1;
      play.note(EventKind::jump, round(self.at()));
    }
  } else if (--rival_patience > 0) {
    move(rival, self.push_to(fixed(rival_goal), sides[player], play.level.grip), play);
  } else if (rival_cuts > 0) {
    --rival_cuts;
    const i32 swerve = chance.between(15, 60);
    rival_goal = spot_at(180 + (chance.one_in(2) ? swerve : -swerve), style().range);
    rival_patience = chance.between(40, 65);
  } else {
    self.crouch = crouch_ticks;
  }
}

void Hoops::rival_shoots(Play& play) {
  if (!are_within(block_reach) || !blocking_ticks.contains(sides[player].air))
    return launch(!are_within(style().nerve), play);
  play.note(EventKind::hit, round(sides[rival].hands()), ++blocks <= paid_blocks ? block_points : 0);
  whistle(sides[rival].hands(), {sides[rival].x.at < sides[player].x.at ? -2 : 2, -1});
}

}  // namespace tickade::hoops
