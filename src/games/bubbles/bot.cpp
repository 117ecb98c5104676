#include "games/bubbles/game.hpp"

namespace tickade::bubbles {
namespace {

constexpr i32 glance_ticks = 3;
constexpr i32 glances = 15;
constexpr std::array strolls{0, -6, 6, -16, 16, -40, 40};

// A gift if there is one, and otherwise just ahead of the nearest bubble.
i32 wanted_x(const Bubbles& game) {
  if (!game.gifts.empty()) return game.gifts[0].at.x;
  Fixed best = 1000;
  for (const Bubble& bubble : game.bubbles) {
    const Fixed ahead = bubble.body.at.x + (game.frozen > 0 ? 0 : bubble.body.velocity.x * 30);
    if (abs(ahead - game.x) < abs(best - game.x)) best = ahead;
  }
  return best.round();
}

// The row of tiles at which a line from here would end, or -1 for the surface.
i32 ceiling_row(const Reef& reef, i32 column) {
  i32 row = tank_tiles.height - 1;
  while (row >= 0 && reef[{column, row}] == Block::none) --row;
  return row;
}

// To each stroll from `here`, by how near it comes to the bubble at that glance, and how soon.
void add_danger(std::span<i32> danger, const Bubble& bubble, i32 here, i32 glance) {
  const i32 range = (diver_speed * (glance * glance_ticks)).floor();
  for (i32 plan = 0; plan < count_of(strolls); ++plan) {
    const i32 there =
        std::clamp(here + std::clamp(strolls[plan], -range, range), tank.x + 4, tank.right() - 4);
    danger[plan] +=
        std::max(0, diver_reach + 6 - bubble.gap_to(there, seabed - diver_height)) * (glances + 2 - glance);
  }
}

}  // namespace

// Follows each bubble ahead, takes the stroll that keeps clearest, and fires at what will cross the line.
Mask Bubbles::bot(const Play& play, i32 /*player*/) const {
  if (!campaign.playing()) return button::none;
  const i32 here = diver().x;
  std::array<i32, strolls.size()> danger{};
  const i32 column = (here - tank.x) / tile;
  const i32 row = ceiling_row(reef, column);
  const i32 ceiling = tank.y + (row + 1) * tile;
  bool fires = reef.get({column, row}) == Block::coral;
  for (Bubble bubble : bubbles) {
    if (abs(bubble.body.at.x - x) > 70) continue;
    for (i32 glance = 1; glance <= glances; ++glance) {
      const i32 ticks = glance * glance_ticks;
      if (ticks > frozen) bubble.move(reef, pace(play) * glance_ticks);
      const i32 tip = seabed - diver_height - ticks * line_speed;
      fires = fires || (tip > ceiling && bubble.gap_to(here, tip) < -1);
      if (bubble.body.at.y + bubble.radius() < seabed - diver_height - 4) continue;
      add_danger(danger, bubble, here, glance);
    }
  }
  const i32 wanted = wanted_x(*this);
  const auto cost = [&](i32 plan) {
    const i32 change_of_mind = sign(strolls[plan]) == play.stick().x ? 0 : 4;
    return danger[plan] * 4 + abs(here + strolls[plan] - wanted) + change_of_mind;
  };
  i32 best = 0;
  for (i32 plan = 1; plan < count_of(strolls); ++plan) best = cost(plan) < cost(best) ? plan : best;
  fires = fires || (puffer.mood == Puffer::Mood::swelling && abs(puffer.at.x - here) < 4);
  const bool can_fire = lines.empty() || lines[0].anchored > 0 || (weapon == Power::twin && !lines.full());
  return arrows_towards({strolls[best], 0}) | (fires && can_fire ? button::a : button::none);
}

}  // namespace tickade::bubbles
