#include "games/bubbles/game.hpp"

namespace tickade::bubbles {
namespace {

constexpr i32 glance_ticks = 3;
constexpr i32 glances = 13;
constexpr i32 idle_shot_ticks = 32;  // between shots at what is too high to follow, or behind coral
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

}  // namespace

// Follows each bubble ahead, takes the stroll that keeps clearest, and fires at what will cross the line.
Mask Bubbles::bot(const Play& play, i32 /*player*/) const {
  if (!campaign.playing()) return button::none;
  const i32 here = diver().x;
  std::array<i32, strolls.size()> danger{};
  bool fires = false;
  for (Bubble bubble : bubbles) {
    if (abs(bubble.body.at.x - x) > 70) continue;
    for (i32 glance = 1; glance <= glances; ++glance) {
      const i32 ticks = glance * glance_ticks;
      if (ticks > frozen) bubble.move(reef, pace(play) * glance_ticks);
      fires = fires || bubble.gap_to(here, seabed - diver_height - ticks * line_speed) < 0;
      if (bubble.body.at.y + bubble.radius() < seabed - diver_height - 4) continue;
      const i32 range = (diver_speed * ticks).floor();
      for (i32 plan = 0; plan < count_of(strolls); ++plan) {
        const i32 there =
            std::clamp(here + std::clamp(strolls[plan], -range, range), tank.x + 4, tank.right() - 4);
        danger[plan] += std::max(0, diver_reach + 3 - bubble.gap_to(there, seabed - diver_height)) *
                        (glances + 2 - glance);
      }
    }
  }
  const i32 wanted = wanted_x(*this);
  const auto cost = [&](i32 plan) { return danger[plan] * 4 + abs(here + strolls[plan] - wanted); };
  i32 best = 0;
  for (i32 plan = 1; plan < count_of(strolls); ++plan) best = cost(plan) < cost(best) ? plan : best;
  fires = fires || (abs(wanted - here) < 4 && play.ticks() % idle_shot_ticks == 0) ||
          puffer.mood == Puffer::Mood::swelling;
  return arrows_towards({strolls[best], 0}) | (fires && play.ticks() % 4 == 0 ? button::a : button::none);
}

}  // namespace tickade::bubbles
