#include "engine/game/kit/angles.hpp"
#include "games/intercept/v1/game.hpp"

namespace tickade::intercept::v1 {

Flight Flight::between(Point from, Point to, Fixed speed) {
  const FixedPoint path = fixed(to - from);
  const i32 ticks = std::max(1, (length(path) / speed).round());
  return {from, to, fixed(from), {path.x / ticks, path.y / ticks}, ticks};
}

i32 Intercept::cities() const {
  i32 count = 0;
  for (const Site& site : sites) count += site.is_city * site.standing;
  return count;
}

i32 Intercept::rockets_left() const {
  i32 count = 0;
  for (const Site& site : sites) count += site.rockets;
  return count;
}

i32 Intercept::battery_for(i32 x) const {
  i32 best = -1;
  for (i32 index = 0; index < sites.size(); ++index) {
    if (sites[index].rockets == 0) continue;
    if (best < 0 || abs(sites[index].x - x) < abs(sites[best].x - x)) best = index;
  }
  return best;
}

void Intercept::start(Play& play) {
  sites = play.level.sites;
  start_wave(play);
}

// A city that has been earned waits until there is a ruin to rebuild.
void Intercept::start_wave(Play& play) {
  play.script_for_level(wave);
  to_come = first_warheads + warheads_per_wave * wave + play.param();
  until_salvo = info.hz;
  for (Site& site : sites) {
    if (site.is_city == 0) {
      site = {site.x, play.level.rockets};
    } else if (site.standing == 0 && play.score() >= next_rebuild) {
      site.standing = 1;
      next_rebuild *= 2;
      play.note(EventKind::power, {site.x, ground});
    }
  }
}

void Intercept::end_wave(Play& play) {
  tally = tally_ticks;
  play.note(EventKind::level, {standard_screen.width / 2, 64},
            (rockets_left() * rocket_points + cities() * city_points) * multiplier());
}

void Intercept::update(Play& play) {
  aim(play);
  for (Blast& blast : blasts) ++blast.age;
  blasts.erase_if([](const Blast& blast) { return blast.age >= blast_ticks; });
  for (Flight& rocket : rockets) {
    rocket.at += rocket.velocity;
    if (tick_down(rocket.ticks_left)) burst(rocket.to);
  }
  rockets.erase_if([](const Flight& rocket) { return rocket.ticks_left == 0; });

  // With nothing left to fire there is nothing to wait for.
  const i32 haste = rockets.empty() && blasts.empty() && rockets_left() == 0 ? 4 : 1;
  for (i32 turn = 0; turn < haste; ++turn) {
    if (to_come > 0 && tick_down(until_salvo)) send_salvo(play);
    move_warheads(play);
  }

  if (tick_down(tally)) {
    ++wave;
    start_wave(play);
  } else if (tally == 0 && to_come == 0 && warheads.empty() && !play.over()) {
    end_wave(play);
  }
}

void Intercept::aim(Play& play) {
  for (const Direction direction : directions) {
    if (!arrows.fires(play, direction)) continue;
    const Point next = cursor + step(direction) * tile;
    cursor = {std::clamp(next.x, sights.x, sights.right()), std::clamp(next.y, sights.y, sights.bottom())};
  }
  if (!play.pressed(button::a) || tally > 0 || rockets.full()) return;
  const i32 battery = battery_for(cursor.x);
  if (battery < 0) return play.note(EventKind::bounce, cursor);
  --sites[battery].rockets;
  rockets.push(Flight::between({sites[battery].x, ground - 4}, cursor, play.level.rocket_speed));
  play.note(rockets_left() == 3 ? EventKind::warn : EventKind::shoot, cursor);
}

// Targets are dealt whether or not they still stand, so that everyone faces the same attack.
void Intercept::send_salvo(Play& play) {
  const Level& level = play.level;
  until_salvo = 1 + salvo_ticks * level.salvo * 4 / (12 + wave);
  for (i32 sent = 0; sent < level.salvo && to_come > 0; ++sent) {
    Rng fate(play.script().next());
    if (--to_come % 8 != 5 || wave < bomber_wave) {
      const i32 x = fate.between(sights.x, sights.right());
      drop({x, status_height}, fate, level.splitters, level);
    } else if (!warheads.full()) {
      const i32 x = fate.one_in(2) ? 0 : standard_screen.width;
      const i32 y = fate.between(40, 80);
      const Flight run = Flight::between({x, y}, {standard_screen.width - x, y}, warhead_speed(level));
      warheads.push({run, 1 + run.ticks_left / 2, fate});
      play.note(EventKind::warn, run.from);
    }
  }
}

void Intercept::drop(Point from, Rng fate, i32 split_percent, const Level& level) {
  if (warheads.full()) return;
  // The first wave spares every other site, so that nobody is out before learning to aim.
  const i32 spacing = wave == 0 ? 2 : 1;
  const Site& target = sites[fate.below(sites.size()) / spacing * spacing];
  const Flight fall = Flight::between(from, {target.x, ground}, warhead_speed(level));
  const i32 until_split = 1 + fall.ticks_left * fate.between(25, 50) / 100;
  const bool splits = fate.below(100) < split_percent;
  warheads.push({fall, splits ? until_split : 0, fate});
}

void Intercept::move_warheads(Play& play) {
  for (i32 index = warheads.size() - 1; index >= 0; --index) {
    Warhead& warhead = warheads[index];
    warhead.at += warhead.velocity;
    --warhead.ticks_left;
    if (is_spent(warhead, play)) {
      warheads.erase(index);
    } else if (tick_down(warhead.until_split)) {
      for (const u32 part : {1U, 2U}) drop(round(warhead.at), warhead.fate.derive(part), 0, play.level);
      play.note(EventKind::hit, round(warhead.at));
    }
  }
}

bool Intercept::is_spent(const Warhead& warhead, Play& play) {
  const Point at = floor(warhead.at);
  if (std::ranges::any_of(blasts, [&](const Blast& blast) { return blast.covers(at); })) {
    play.note(EventKind::explode, at, (warhead.is_bomber() ? bomber_points : warhead_points) * multiplier());
    burst(at);
    return true;
  }
  if (warhead.ticks_left > 0) return false;
  for (Site& site : sites) {
    if (warhead.to != Point{site.x, ground}) continue;
    const EventKind loss = site.is_city != 0 ? EventKind::die : EventKind::miss;
    play.note(site.standing != 0 ? loss : EventKind::hit, warhead.to);
    site.standing = 0;
    site.rockets = 0;
  }
  if (cities() == 0 && play.score() < next_rebuild) play.end(Outcome::lost);
  return true;
}

void Intercept::burst(Point at) {
  if (blasts.full()) blasts.erase(0);
  blasts.push({at});
}

Readings Intercept::inspect(const Play& /*play*/) const {
  return {{"level", wave},        {"cities", cities()},   {"rockets", rockets_left()},
          {"cursor_x", cursor.x}, {"cursor_y", cursor.y}, {"warheads", warheads.size()}};
}

}  // namespace tickade::intercept::v1
