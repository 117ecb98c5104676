#include "engine/game/kit/lookup.hpp"
#include "games/bubbles/game.hpp"

namespace tickade::bubbles {
namespace {

Point tile_under(Point at) { return {(at.x - tank.x) / tile, (at.y - tank.y) / tile}; }

}  // namespace

bool Bubble::is_blocked(FixedPoint centre, const Reef& reef) const {
  const Point at = floor(centre);
  const i32 reach = radius();
  if (!tank.contains(at - Point{reach, reach}) || !tank.contains(at + Point{reach, reach})) return true;
  // Against the reef it is a square, a little inside its outline. Only odd rows have any.
  const i32 half = reach - reach / 4;
  const Point first = tile_under(at - Point{half, half});
  const Point last = tile_under(at + Point{half, half});
  for (i32 y = first.y | 1; y <= last.y; y += 2) {
    for (i32 column = first.x; column <= last.x; ++column) {
      if (reef[{column, y}] != Block::none) return true;
    }
  }
  return false;
}

void Bubble::move(const Reef& reef, Fixed pace) {
  const bool falls = breed == Breed::bubble;
  const Point stopped =
      body.fly_until([&](FixedPoint at) { return is_blocked(at, reef); }, falls ? pull : 0, pace);
  if (stopped.x != 0) body.velocity.x = -body.velocity.x;
  if (stopped.y == 0) return;
  body.velocity.y = falls && stopped.y > 0 ? -calibres[size].bounce : -body.velocity.y;
}

i32 Bubble::gap_to(i32 x, i32 top) const {
  const i32 across = abs(body.at.x.round() - x);
  const i32 above = std::max(0, top - body.at.y.round());
  // An octagon is round enough.
  return std::max({across, above, (across + above) * 3 / 4}) - radius() - 1;
}

void Bubbles::start(Play& play) {
  campaign.lives = play.level.lives;
  campaign.start(*this, play);
  grace = play.level.opening_ticks;
}

void Bubbles::lay_stage(Play& play) {
  const Layout& layout = in_turn(play.level.layouts, campaign.stage);
  reef = layout.reef;
  bubbles = layout.bubbles;
  for (Bubble& bubble : bubbles) {
    bubble.body.velocity = {play.script().one_in(2) ? drift : -drift,
                            bubble.breed == Breed::jelly ? drift : 0};
  }
  x = tank.centre().x;
  air = full_air(play);
  gifts.clear();
  puffer = {};
  pops = frozen = 0;
}

// The bubbles stay as they were, so that a death gives no second helping of points.
void Bubbles::take_places(Play& play) {
  if (air == 0) air = full_air(play) / 2;
  if (campaign.retries > 0) {
    weapon = Power::none;
    streak = 0;
  }
  lines.clear();
  jammed = 0;
  grace = campaign.retries > 0 ? grace_ticks : grace_ticks / 2;
}

void Bubbles::run(Play& play) {
  move_diver(play);
  for (i32 index = lines.size() - 1; index >= 0; --index) {
    if (is_spent(lines[index], play)) lines.erase(index);
  }
  move_gifts(play);
  move_puffer(play);
  move_bubbles(play);
  if (bubbles.empty()) campaign.clear(play, diver(), air / info.hz * second_points * (campaign.stage + 1));
  if (tick_down(air)) campaign.lose(play, diver());
  if (air > 0 && air <= 5 * info.hz && air % info.hz == 0) play.note(EventKind::warn, diver());
}

void Bubbles::move_diver(Play& play) {
  const i32 push = play.stick().x;
  const Fixed before = x;
  x = std::clamp<Fixed>(x + diver_speed * push, tank.x + 4, tank.right() - 4);
  walked += abs(x - before);
  if (push != 0) facing = side_of(push);
  tick_down(grace);
  tick_down(jammed);
  trigger.listen(play);
  if (!trigger.pulled() || jammed > 0) return;
  // A fresh press lets go of an anchored line.
  if (play.pressed(button::a) && !lines.empty() && lines[0].anchored > 0) lines.erase(0);
  if (lines.size() >= (weapon == Power::twin ? 2 : 1)) return;
  if (!lines.empty() && !play.pressed(button::a) && lines[0].tip > tank.centre().y) return;
  trigger.spend();
  lines.push({x.round()});
  play.note(EventKind::shoot, diver());
}

bool Bubbles::is_spent(Line& line, Play& play) {
  for (i32 index = 0; index < bubbles.size(); ++index) {
    if (bubbles[index].gap_to(line.x, line.tip) >= 0) continue;
    pop(index, play);
    return true;
  }
  if (puffer.mood != Puffer::Mood::away && abs(puffer.at.x - line.x) <= 5 && line.tip <= puffer.at.y + 4) {
    play.note(EventKind::bonus, puffer.at, puffer_points);
    puffer = {};
    return true;
  }
  if (line.anchored > 0) return tick_down(line.anchored);
  line.tip -= line_speed;
  const Point tip{line.x, line.tip};
  const Block met = tank.contains(tip) ? reef[tile_under(tip)] : Block::rock;
  if (met == Block::coral) {
    for (const i32 side : {-1, 0, 1}) {
      if (const Point cell = tile_under(tip) + Point{side, 0}; reef.get(cell) == met)
        reef[cell] = Block::none;
    }
    play.note(EventKind::hit, tip, coral_points);
  }
  if (met == Block::rock && weapon == Power::anchor) {
    line.anchored = anchor_ticks;
  } else if (met == Block::rock) {
    streak = 0;
    air = std::max(1, air - play.level.air_per_miss);
    play.note(EventKind::bounce, tip);
  }
  return met != Block::none && line.anchored == 0;
}

void Bubbles::pop(i32 index, Play& play) {
  Bubble half = bubbles[index];
  const Point at = round(half.body.at);
  bubbles.erase(index);
  streak = std::clamp(streak + (walked >= play.level.roam ? 1 : -1), 1, play.level.most_streak);
  walked = 0;
  play.note(EventKind::explode, at, calibres[half.size].points * streak);
  if (++pops % pops_per_gift == 0) {
    const auto power = static_cast<Power>(play.script().below(static_cast<i32>(Power::none)));
    if (!gifts.full()) gifts.push({at, power});
  }
  if (half.size-- == 0) return;
  for (const i32 side : {-1, 1}) {
    half.body.velocity = {drift * side, half.breed == Breed::jelly ? -drift : -split_hop};
    bubbles.push(half);
  }
}

void Bubbles::move_gifts(Play& play) {
  for (Gift& gift : gifts) {
    gift.at.y = std::min(gift.at.y + 1, seabed - tile / 2);
    --gift.ticks_left;
    if (abs(gift.at.x - diver().x) > tile || gift.at.y < seabed - diver_height - tile / 2) continue;
    gift.ticks_left = 0;
    play.note(EventKind::power, gift.at, gift_points);
    if (gift.power == Power::freeze) {
      frozen = freeze_ticks;
    } else if (gift.power == Power::shield) {
      shields = 1;
    } else {
      weapon = gift.power;
    }
  }
  gifts.erase_if([](const Gift& gift) { return gift.ticks_left == 0; });
}

void Bubbles::move_puffer(Play& play) {
  using Mood = Puffer::Mood;
  switch (puffer.mood) {
    case Mood::away:
      if (!tick_down(puffer.wait)) return;
      puffer = {Mood::stalking, {x < tank.centre().x ? tank.right() : tank.x, puffer_depth}};
      return;
    case Mood::stalking:
      puffer.at.x += sign(diver().x - puffer.at.x) * (air % 3 == 0 ? 0 : 1);
      if (puffer.at.x != diver().x) return;
      puffer = {Mood::swelling, puffer.at, swell_ticks};
      play.note(EventKind::warn, puffer.at);
      return;
    case Mood::swelling:
      if (tick_down(puffer.wait)) puffer.mood = Mood::diving;
      return;
    case Mood::diving:
      puffer.at.y += 3;
      if (puffer.at.y < diver().y) return;
      if (abs(puffer.at.x - diver().x) <= tile) {
        jammed = jam_ticks;
        play.note(EventKind::miss, puffer.at);
      }
      puffer = {};
  }
}

void Bubbles::move_bubbles(Play& play) {
  if (frozen > 0) {
    if (tick_down(frozen)) grace = std::max(grace, grace_ticks / 4);
    return;
  }
  const Fixed speed = pace(play);
  const Point at = diver();
  for (Bubble& bubble : bubbles) {
    bubble.move(reef, speed);
    if (grace > 0 || bubble.gap_to(at.x, seabed - diver_height + 3) >= diver_reach) continue;
    if (shields == 0) return campaign.lose(play, at);
    shields = 0;
    grace = grace_ticks;
    play.note(EventKind::hit, at);
  }
}

Readings Bubbles::inspect(const Play& /*play*/) const {
  return {{"level", campaign.stage},
          {"lives", campaign.lives},
          {"diver_x", diver().x},
          {"bubbles", bubbles.size()},
          {"air", air}};
}

}  // namespace tickade::bubbles
