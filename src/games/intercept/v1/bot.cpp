#include "games/intercept/v1/game.hpp"

namespace tickade::intercept::v1 {
namespace {

constexpr i32 ticks_per_press = 4;
constexpr i32 swelling_ticks = 14;  // that a blast is given before the warhead should be at its middle

bool is_doomed(const Intercept& game, const Warhead& warhead) {
  for (const i32 later : {6, 20, 36}) {
    const auto place = [&](i32 ticks) { return floor(warhead.at + warhead.velocity * ticks); };
    for (const Blast& blast : game.blasts) {
      if (blast.covers(place(later), later)) return true;
    }
    for (const Flight& rocket : game.rockets) {
      if (Blast{rocket.to}.covers(place(rocket.ticks_left + later), later)) return true;
    }
  }
  return false;
}

bool is_harmless(const Intercept& game, const Warhead& warhead) {
  return warhead.until_split == 0 && std::ranges::none_of(game.sites, [&](const Site& site) {
           return site.standing != 0 && site.x == warhead.to.x;
         });
}

}  // namespace

// Leads the most pressing warhead that no blast will catch, and spares those bound for ruins.
Mask Intercept::bot(const Play& play, i32 /*player*/) const {
  if (play.ticks() % ticks_per_press != 0) return button::none;
  Point way;
  i32 least_cost = 1'000'000;
  bool has_target = false;
  for (const Warhead& warhead : warheads) {
    const i32 climb =
        (Fixed(ground + 10 - warhead.at.y.floor()) / (play.level.rocket_speed + warhead.velocity.y)).floor();
    const Point lead = round(warhead.at + warhead.velocity * (climb + swelling_ticks));
    const i32 cost = warhead.ticks_left / 2 + manhattan(lead, cursor);
    if (cost >= least_cost || lead.y > sights.bottom() + tile || lead.y < 2 * sights.y) continue;
    if (is_harmless(*this, warhead) || is_doomed(*this, warhead)) continue;
    least_cost = cost;
    has_target = true;
    way = {round_div(std::clamp(lead.x, sights.x, sights.right()) - cursor.x, tile),
           round_div(std::min(lead.y, sights.bottom()) - cursor.y, tile)};
  }
  const bool arrives = has_target && abs(way.x) <= 1 && abs(way.y) <= 1;
  return arrows_towards(way) | (arrives ? button::a : button::none);
}

}  // namespace tickade::intercept::v1
