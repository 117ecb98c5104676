#include "engine/game/kit/timing.hpp"
#include "games/blast/game.hpp"

namespace tickade::blast {

Result<Level> Blast::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  const auto arena = versus::Arena::load(grid, screen);
  if (!arena) return arena.error();
  for (const Point start : arena->starts) {
    bool sheltered = false;
    for (const Point offset : {Point{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
      const auto is_floor = [&](i32 x, i32 y) { return (*arena)[start + Point{x, y}] == '.'; };
      // A first bomb is dropped beside the start, and dodged round the corner; or the other way about.
      const i32 floors = (is_floor(offset.x, 0) ? 1 : 0) + (is_floor(0, offset.y) ? 1 : 0);
      sheltered = sheltered || floors == 2 || (floors == 1 && is_floor(offset.x, offset.y));
    }
    if (!sheltered) return grid.error_at(start, "a start needs floor round a corner, to hide from a bomb");
  }
  return Level{*arena, map.whole("crates"), map.whole("prizes"), map.whole("range")};
}

// One quarter is dealt, and mirrored into the others.
void Blast::start(Play& play) {
  match.start(play, info.hz);
  const Level& level = play.level;
  for (const Point cell : cells_of(largest)) {
    const Point twin{std::min(cell.x, level.size.width - 1 - cell.x),
                     std::min(cell.y, level.size.height - 1 - cell.y)};
    ground[cell] = level.is_wall(cell) ? Ground::wall : Ground::floor;
    if (level[cell] != 'c') continue;
    Rng dice = play.script().derive(level.size.index(twin));
    if (dice.below(100) >= level.crates) continue;
    ground[cell] = Ground::crate;
    if (dice.below(100) < level.prizes)
      hidden[cell] = std::array{Ground::bomb_prize, Ground::range_prize, Ground::pace_prize}[dice.below(3)];
  }
  for (const i32 player : match.standing())
    miners[player] = {.cell = level.starts[match.seat(player)], .range = level.range};
}

void Blast::update(Play& play) {
  match.update(play, [&] {
    drop_bombs(play);
    for (const i32 player : match.standing()) walk(player, play);
    take_prizes(play);
    burn_fuses(play);
    close_in(play);
    knock_out(play);
  });
}

bool Bomb::scorches(Point there) const {
  const Point offset = there - cell;
  if (!burns() || (offset.x != 0 && offset.y != 0)) return false;
  const auto [up, down, left, right] = arms;
  return offset.y >= -up && offset.y <= down && offset.x >= -left && offset.x <= right;
}

bool Blast::has_bomb(Point cell) const {
  return std::ranges::any_of(bombs, [&](const Bomb& bomb) { return bomb.cell == cell && !bomb.burns(); });
}

bool Blast::can_drop(i32 player) const {
  return std::ranges::count(bombs, player, &Bomb::owner) < miners[player].bombs &&
         !has_bomb(miners[player].spot());
}

std::array<u8, 4> Blast::arms_of(const Bomb& bomb) const {
  std::array<u8, 4> arms{};
  for (const Direction way : directions) {
    u8& arm = arms[static_cast<i32>(way)];
    while (arm < bomb.range && at(bomb.cell + step(way) * (arm + 1)) != Ground::wall) {
      if (is_solid(at(bomb.cell + step(way) * ++arm))) break;
    }
  }
  return arms;
}

// Two who drop on one cell in one tick both get their bomb.
void Blast::drop_bombs(Play& play) {
  versus::Slots droppers;
  for (const i32 player : match.standing()) {
    if (play.pressed(button::a, player) && can_drop(player)) droppers.add(player);
  }
  for (const i32 player : droppers) {
    bombs.push({miners[player].spot(), player, miners[player].range});
    play.note(EventKind::land, play.level.centre_of(bombs.back().cell), 0, player);
  }
}

// A tap is one step. Of two held arrows the turn comes first, which takes corners without stopping.
void Blast::walk(i32 player, const Play& play) {
  Miner& miner = miners[player];
  // A key's auto-repeat must not carry a miner on past where it was let go.
  const Mask echo = miner.walking * 2 > miner.pace ? button_of(miner.facing) : button::none;
  if (const Mask tapped = play.presses(player) & button::arrows & ~echo; tapped != 0) miner.wish = tapped;
  tick_down(miner.walking);
  if (miner.walking > 0) return;

  const Mask wish = std::exchange(miner.wish, button::none);
  i32 keenest = 0;
  const Point from = miner.cell;
  const Direction last = miner.facing;
  for (const Direction way : directions) {
    const bool tapped = (wish & button_of(way)) != 0;
    if (!tapped && !play.held(button_of(way), player)) continue;
    const Point next = from + step(way);
    const i32 keenness = (tapped ? 2 : 0) + (way == last ? 1 : 2);
    if (keenness <= keenest || is_solid(at(next)) || has_bomb(next)) continue;
    keenest = keenness;
    miner.cell = next;
    miner.facing = way;
    miner.walking = miner.pace;
  }
}

void Blast::take_prizes(Play& play) {
  versus::PerSlot<Ground> found{};
  for (const i32 player : match.standing()) found[player] = ground[miners[player].spot()];
  for (const i32 player : match.standing()) {
    if (!is_prize(found[player])) continue;
    Miner& miner = miners[player];
    ground[miner.spot()] = Ground::floor;
    play.note(EventKind::power, play.level.centre_of(miner.spot()), 0, player);
    if (found[player] == Ground::bomb_prize) miner.bombs = std::min(most_bombs, miner.bombs + 1);
    if (found[player] == Ground::range_prize) miner.range = std::min(longest_range, miner.range + 1);
    if (found[player] != Ground::pace_prize) continue;
    miner.pace = std::max(quickest_pace, miner.pace - pace_per_boots);
    miner.walking = std::min(miner.walking, miner.pace / 2);
  }
}

void Blast::burn_fuses(Play& play) {
  bool any_flame = false;
  for (Bomb& bomb : bombs) {
    if (--bomb.fuse == 0) bomb.arms = arms_of(bomb);
    any_flame = any_flame || bomb.burns();
    if (bomb.fuse > -flame_ticks) continue;
    each_flame(bomb, [&](Point cell) {
      if (ground[cell] == Ground::embers) ground[cell] = hidden[cell];
    });
  }
  if (!any_flame) return;
  bombs.erase_if([](const Bomb& bomb) { return bomb.fuse == -flame_ticks; });
  explode(play);
}

// The whole chain is found before anything burns, so its order does not matter.
void Blast::explode(Play& play) {
  for (bool spreads = true; spreads;) {
    spreads = false;
    for (Bomb& bomb : bombs) {
      const auto lights = [&](const Bomb& other) { return other.scorches(bomb.cell); };
      if (bomb.burns() || std::ranges::none_of(bombs, lights)) continue;
      bomb.fuse = 0;
      bomb.arms = arms_of(bomb);
      spreads = true;
    }
  }
  for (const Bomb& bomb : bombs) {
    if (bomb.fuse != 0) continue;
    i32 crates = 0;
    each_flame(bomb, [&](Point cell) { crates += ground[cell] == Ground::crate ? 1 : 0; });
    play.note(EventKind::explode, play.level.centre_of(bomb.cell), crates * crate_points, bomb.owner);
  }
  for (const Bomb& bomb : bombs) {
    if (bomb.fuse != 0) continue;
    each_flame(bomb, [&](Point cell) {
      if (ground[cell] == Ground::crate) ground[cell] = Ground::embers;
      if (is_prize(ground[cell])) ground[cell] = Ground::floor;
    });
  }
}

void Blast::close_in(Play& play) {
  const i32 clock = match.clock();
  if (closing.rings_at(clock + warning_ticks) > closing.rings_at(clock + warning_ticks - 1))
    play.note(EventKind::warn, play.level.corner);
  const i32 rings = closing.rings_at(clock);
  if (rings == closing.rings_at(clock - 1)) return;
  for (const Point cell : cells_of(play.level.size)) {
    if (versus::ring_of(cell, play.level.size) < rings) ground[cell] = Ground::wall;
  }
  bombs.erase_if([&](const Bomb& bomb) { return !bomb.burns() && ground[bomb.cell] == Ground::wall; });
}

void Blast::knock_out(Play& play) {
  for (const i32 player : match.standing()) {
    const Point spot = miners[player].spot();
    versus::Slots culprits;
    for (const Bomb& bomb : bombs) {
      if (bomb.scorches(spot)) culprits.add(bomb.owner);
    }
    if (culprits.empty() && ground[spot] != Ground::wall) continue;
    for (const i32 rival : culprits.without(player)) play.award(knockout_points, rival);
    match.put_out(play, player, play.level.centre_of(spot));
  }
}

Readings Blast::inspect(const Play& /*play*/) const {
  const Miner& miner = miners.front();
  return {{"x", miner.spot().x},  {"y", miner.spot().y}, {"bombs", miner.bombs},
          {"range", miner.range}, {"pace", miner.pace},  {"lit", bombs.size()}};
}

}  // namespace tickade::blast
