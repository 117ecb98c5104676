#include "engine/game/kit/timing.hpp"
#include "games/sumo/game.hpp"

namespace tickade::sumo {

Result<Level> Sumo::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  Level level{.size = grid.size, .glide = map.decimal("glide")};
  for (const Point cell : cells_of(grid.size)) level.symbols[cell] = grid[cell];
  for (i32 angle = 0; angle < 360; ++angle) {
    const Point cell = level.cell_at(towards(angle) * start_distance);
    if (grid[cell] != 'o')
      return grid.error_at(cell, "this must be ice: penguins start six cells from the middle");
  }
  return level;
}

// The penguins stand evenly round a circle, which the seed turns.
void Sumo::start(Play& play) {
  match.start(play, info.hz);
  const Level& level = play.level;
  const i32 turn = play.script().below(360);
  for (const i32 player : match.standing()) {
    const i32 angle = turn + 360 * match.seat(player) / play.players();
    penguins[player] = {.at = towards(angle) * start_distance, .facing = wrap(angle + 180, 360)};
  }
  i32 furthest = 0;
  for (const Point cell : cells_of(level.size)) {
    if (level.symbols[cell] == '.') continue;
    sinks_at[cell] = static_cast<i16>(length(level.place_of(cell)).round());
    furthest = std::max<i32>(furthest, sinks_at[cell]);
  }
  for (const Point cell : cells_of(level.size)) {
    if (level.symbols[cell] == '.') continue;
    const i32 due = last_thaw - (last_thaw - first_thaw) * sinks_at[cell] / furthest;
    sinks_at[cell] = static_cast<i16>(due + play.script().below(thaw_scatter));
  }
}

void Sumo::update(Play& play) {
  match.update(play, [&] {
    const Level& level = play.level;
    for (const i32 player : match.standing()) waddle(player, play);
    shove(play);
    for (const i32 player : match.standing()) {
      Penguin& penguin = penguins[player];
      penguin.at += penguin.velocity;
      const Point cell = level.cell_at(penguin.at);
      if (level.symbols.get(cell) == 't' && life_of(cell) > crack_ticks)
        sinks_at[cell] = static_cast<i16>(match.clock() + crack_ticks);
      if (match.clock() - penguin.shoved_at > blame_ticks) penguin.shovers = {};
      if (has_footing(penguin.at, level)) continue;
      for (const i32 rival : penguin.shovers) play.award(1, rival);
      match.put_out(play, player, level.on_screen(penguin.at));
    }
  });
}

void Sumo::waddle(i32 player, Play& play) {
  Penguin& penguin = penguins[player];
  tick_down(penguin.cooling);
  penguin.velocity = penguin.velocity * play.level.glide;
  // A dash that has met nobody digs its heels in, so that one miss is not the end.
  if (penguin.cooling == cool_down_ticks - dash_ticks && penguin.shovers.empty())
    penguin.velocity = penguin.velocity * heel_drag;
  if (const Point stick = play.stick(player); stick != Point{} && !penguin.dashes()) {
    constexpr std::array angles{315, 0, 45, 270, 0, 90, 225, 180, 135};
    penguin.facing = angles[3 * stick.y + stick.x + 4];
    penguin.velocity += towards(penguin.facing) * (waddle_speed * (1 - play.level.glide));
  }
  if (!play.pressed(button::a, player) || penguin.cooling > 0) return;
  penguin.facing = aim_of(player);
  penguin.velocity = towards(penguin.facing) * dash_speed;
  penguin.cooling = cool_down_ticks;
  play.note(EventKind::thrust, play.level.on_screen(penguin.at), 0, player);
}

// Homing lets four arrows aim as well as eight.
i32 Sumo::aim_of(i32 player) const {
  const Penguin& penguin = penguins[player];
  std::pair<i32, i32> best{homing_degrees + 1, 0};
  for (const i32 rival : match.rivals_of(player)) {
    const FixedPoint offset = penguins[rival].at - penguin.at;
    const i32 turn = turn_between(penguin.facing, angle_of(offset));
    if (is_within(offset, homing_range) && abs(turn) <= homing_degrees)
      best = std::min(best, {abs(turn), turn});
  }
  return wrap(penguin.facing + best.second, 360);
}

// Those who touch trade their speeds along the line between them, and always part a little. Every push is
// reckoned from how things stood before any.
void Sumo::shove(Play& play) {
  versus::PerSlot<FixedPoint> pushes{};
  for (const i32 player : match.standing()) {
    Penguin& penguin = penguins[player];
    versus::Slots touching;
    for (const i32 rival : match.rivals_of(player)) {
      const FixedPoint offset = penguin.at - penguins[rival].at;
      if (!is_within(offset, 2 * radius) || offset == FixedPoint{}) continue;
      const Fixed distance = length(offset);
      const FixedPoint away{offset.x / distance, offset.y / distance};
      const Fixed closing =
          Fixed::from_thousandths(dot(penguins[rival].velocity - penguin.velocity, away) / Fixed::one);
      if (closing <= -least_shove) continue;
      pushes[player] += away * (std::clamp(closing, Fixed(0), dash_speed * 2) + least_shove);
      touching.add(rival);
      if (player < rival && closing > least_shove)
        play.note(closing > waddle_speed * 1.5_fx ? EventKind::hit : EventKind::bounce,
                  play.level.on_screen(penguin.at - offset * 0.5_fx));
    }
    if (touching.empty()) continue;
    penguin.shovers = touching;
    penguin.shoved_at = match.clock();
  }
  for (const i32 player : match.standing()) penguins[player].velocity += pushes[player];
}

bool Sumo::has_footing(FixedPoint at, const Level& level) const {
  constexpr std::array<FixedPoint, 4> toes{
      {{-toehold, -toehold}, {toehold, -toehold}, {-toehold, toehold}, {toehold, toehold}}};
  return std::ranges::any_of(toes, [&](FixedPoint toe) { return life_of(level.cell_at(at + toe)) > 0; });
}

Readings Sumo::inspect(const Play& /*play*/) const {
  const Penguin& penguin = penguins.front();
  return {{"x", penguin.at.x.round()},
          {"y", penguin.at.y.round()},
          {"facing", penguin.facing},
          {"cooling", penguin.cooling}};
}

}  // namespace tickade::sumo
