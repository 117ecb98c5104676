#include <algorithm>

#include "games/lander/v1/game.hpp"

namespace tickade::lander::v1 {
namespace {

constexpr i32 ticks_per_press = 4;
constexpr i32 peak_clearance = 14;

}  // namespace

// Makes for the richest pad: across above the peaks, then down, ever slower.
Mask Lander::bot(const Play& play, i32 /*player*/) const {
  if (phase != Phase::flying || play.ticks() % ticks_per_press != 0) return button::none;
  const Pad& pad = *std::ranges::max_element(pads, {}, &Pad::factor);
  const Fixed across = pad.middle() - at.x;
  const Fixed height = pad.y - leg_length - at.y;

  const Fixed braking = std::max(0.1_fx, (play.level.thrust - gravity) * 1.2_fx);
  Fixed wanted_descent = std::min<Fixed>(32, 8 + abs(height) * braking);
  if (abs(across) > 3 || drift() > safe_drift / 2) {
    i32 peak = pad.y;
    const i32 x = at.x.round();
    for (i32 index = std::min(x, pad.middle()) / segment; index <= std::max(x, pad.middle()) / segment + 1;
         ++index) {
      peak = std::min(peak, ground[index]);
    }
    wanted_descent = std::clamp<Fixed>((peak - peak_clearance - at.y) * braking, 0, wanted_descent);
  }

  const Fixed push = std::clamp<Fixed>(across * 0.5_fx, -20, 20) - velocity.x - wind * 40;
  const i32 most_notches = height < 12 ? 1 : 3;
  const i32 wanted_tilt = std::clamp((push / 3).round(), -most_notches, most_notches) * notch_degrees;
  const bool steers = wanted_tilt == tilt && abs(push) > 5 && velocity.y > 0;
  const bool burns = burning <= 1 && (velocity.y > wanted_descent || steers);
  return arrows_towards({wanted_tilt - tilt, burns ? -1 : 0});
}

}  // namespace tickade::lander::v1
