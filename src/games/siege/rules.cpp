#include "engine/game/kit/lookup.hpp"
#include "games/siege/game.hpp"

namespace tickade::siege {
namespace {

constexpr Size shield_size{5, 4};  // in blocks

Point block_under(Point at) { return {floor_div(at.x, block), floor_div(at.y - shield_top, block)}; }

// Arches, evenly spaced.
Shields build_shields(i32 count) {
  Shields built;
  for (i32 shield = 0; shield < count; ++shield) {
    const i32 left = Shields::size.width * (2 * shield + 1) / (2 * count) - shield_size.width / 2;
    for (const Point cell : cells_of(shield_size)) {
      const bool is_side = cell.x == 0 || cell.x == shield_size.width - 1;
      if (cell.y != (is_side ? 0 : shield_size.height - 1)) built[{left + cell.x, cell.y}] = block_strength;
    }
  }
  return built;
}

}  // namespace

void Siege::start(Play& play) {
  reserve.next_extra = play.level.extra_life;
  start_wave(play);
}

void Siege::start_wave(Play& play) {
  play.script_for_level(wave);
  army = in_turn(play.level.armies, wave);
  for (const Point cell : cells_of(army_size)) raiders += sign(army[cell]);
  origin = {margin + pitch, first_height + tile * std::min(most_lowerings, wave + play.param())};
  way = play.script().one_in(2) ? 1 : -1;
  shields = build_shields(play.level.shields);
  cease_fire(play.level);
  until_saucer = play.level.saucer_ticks;
}

void Siege::cease_fire(const Level& level) {
  bombs.clear();
  until_bomb = level.truce_ticks;
}

void Siege::update(Play& play) {
  if (reserve.wrecked > 0) {
    if (tick_down(reserve.wrecked)) cease_fire(play.level);
    return;
  }
  cannon.steer(play, margin);
  if (cannon.fires(shots.empty())) {
    shots.push({cannon.at(), {0, -shot_speed}});
    play.note(EventKind::shoot, floor(cannon.at()));
  }
  // A shot that is about to leave the sky has missed.
  if (!shots.empty() && shots[0].at.y - shot_speed < status_height) streak = 1;
  fly_bolts(shots, [&](const Bolt& shot) { return shot_strikes(shot.at, play); });
  fly_saucer(play);
  reserve.reward(play, cannon.at());

  if (raiders > 0) {
    march(play);
    if (tick_down(until_bomb)) drop_bomb(play);
    fly_bolts(bombs, [&](const Bolt& bomb) {
      if (!is_in_reach(bomb.at - cannon.at(), cannon_reach)) return chips_shield(bomb.at, play);
      reserve.lose(play, cannon.at());
      return true;
    });
  } else if (wave_pause == 0) {
    wave_pause = pause_ticks;
    bombs.clear();
    play.note(EventKind::level, {standard_screen.width / 2, 80}, wave_points * (wave + 1));
  } else if (tick_down(wave_pause)) {
    ++wave;
    start_wave(play);
  }
}

i32 Siege::front_of(i32 column) const {
  i32 row = army_size.height - 1;
  while (row >= 0 && army[{column, row}] == 0) --row;
  return row;
}

void Siege::march(Play& play) {
  effort += pace(play);
  if (effort < effort_of_step()) return;
  effort = std::min(effort - effort_of_step(), pace(play));
  ++steps;
  bool at_edge = false;
  for (i32 column = 0; column < army_size.width; ++column) {
    const i32 x = place_of({column, 0}).x + way * stride;
    at_edge = at_edge || ((x < margin || x > standard_screen.width - margin) && front_of(column) >= 0);
  }
  origin += at_edge ? Point{0, tile} : Point{way * stride, 0};
  if (at_edge) way = -way;
  if (steps % 2 == 0) play.note(EventKind::move, origin);

  for (const Point cell : cells_of(army_size)) {
    if (army[cell] == 0) continue;
    trample(place_of(cell));
    if (place_of(cell).y >= Cannon::y) return land(play);
  }
}

void Siege::land(Play& play) {
  if (play.level.setback == 0) reserve.lives = 1;  // it takes all that are left
  reserve.lose(play, cannon.at());
  if (!play.over()) origin.y = std::max(first_height, origin.y - play.level.setback * tile);
}

void Siege::trample(Point at) {
  if (at.y < shield_top) return;
  for (const Point offset : cells_of({3, 2})) {
    const Point cell = block_under(at - Point{block, block}) + offset;
    if (Shields::size.contains(cell)) shields[cell] = 0;
  }
}

// An aimed bomb comes from the column nearest the cannon, and slants towards it.
void Siege::drop_bomb(Play& play) {
  until_bomb = 1 + play.level.bomb_ticks * 4 / (4 + wave);
  const bool is_aimed = play.chance().below(100) < play.level.aimed;
  const i32 wanted = is_aimed ? cannon.x.round() : origin.x + pitch * play.chance().below(army_size.width);
  Point from{-1000, 0};
  for (i32 column = 0; column < army_size.width; ++column) {
    const Point at = place_of({column, front_of(column)});
    if (front_of(column) >= 0 && abs(at.x - wanted) < abs(from.x - wanted)) from = at;
  }
  // Nobody could dodge one from point-blank range.
  if (bombs.full() || from.y > Cannon::y - pitch) return;
  const Fixed speed = std::min(shot_speed, bomb_speed + bomb_speed_per_wave * wave);
  const Fixed slant = std::clamp((cannon.x - from.x) / (Cannon::y - from.y), -0.3_fx, 0.3_fx);
  bombs.push({fixed(from), {is_aimed ? slant * speed : 0, speed}});
}

void Siege::fly_saucer(Play& play) {
  for (Saucer& saucer : saucers) saucer.at += saucer.velocity;
  saucers.erase_if(
      [](const Saucer& saucer) { return saucer.at.x < 0 || saucer.at.x > standard_screen.width; });
  if (raiders == 0 || !tick_down(until_saucer)) return;
  until_saucer = play.level.saucer_ticks;
  const bool from_left = play.script().one_in(2);
  const i32 prize = saucer_prizes[play.script().below(count_of(saucer_prizes))];
  const FixedPoint at{from_left ? 0 : standard_screen.width, saucer_y};
  saucers.clear();
  saucers.push({{at, {from_left ? saucer_speed : -saucer_speed, 0}}, prize});
  play.note(EventKind::warn, floor(at));
}

bool Siege::chips_shield(FixedPoint at, Play& play) {
  const Point cell = block_under(floor(at));
  if (shields.get(cell) == 0) return false;
  shields[cell] = 0;
  for (const Direction side : directions) {
    if (shields.get(cell + step(side)) > 0) --shields[cell + step(side)];
  }
  play.note(EventKind::hit, floor(at));
  return true;
}

bool Siege::shot_strikes(FixedPoint at, Play& play) {
  const Point offset = round(at) - origin;
  const Point cell{round_div(offset.x, pitch), round_div(offset.y, pitch)};
  if (army.get(cell) > 0 && is_in_reach(at - fixed(place_of(cell)), raider_reach)) {
    play.note(EventKind::explode, place_of(cell), points_per_rank * army[cell] * streak);
    streak = std::min(play.level.most_streak, streak + 1);
    army[cell] = 0;
    --raiders;
    return true;
  }
  if (!saucers.empty() && is_in_reach(at - saucers[0].at, {9, 4})) {
    play.note(EventKind::bonus, floor(at), saucers[0].prize * streak);
    saucers.clear();
    return true;
  }
  return chips_shield(at, play);
}

Readings Siege::inspect(const Play& /*play*/) const {
  return {{"level", wave},      {"lives", reserve.lives}, {"raiders", raiders},
          {"army_x", origin.x}, {"army_y", origin.y},     {"cannon_x", cannon.x.thousandths()}};
}

}  // namespace tickade::siege
