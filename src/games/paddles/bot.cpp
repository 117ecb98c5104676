#include "games/paddles/game.hpp"

namespace tickade::paddles {
namespace {

constexpr i32 notice_ticks = 50;  // before a ball arrives

}  // namespace

// It meets the ball that will arrive first. It reads neither spin nor bumpers, and misjudges a fast ball
// more.
Mask Paddles::bot(const Play& /*play*/, i32 player) const {
  if (!match.is_in(player)) return button::none;
  const i32 side = side_of(player);
  Fixed soonest = notice_ticks;
  Fixed target = 0;
  for (const Ball& ball : balls) {
    const FixedPoint at = seen_from(side, ball.at);
    const FixedPoint motion = towards(ball.angle - side) * ball.speed;
    if (ball.waiting > 0 || motion.y < 0.1_fx || at.y > paddle_line) continue;
    const Fixed ticks = (paddle_line - at.y) / motion.y;
    if (ticks >= soonest) continue;
    soonest = ticks;
    target = at.x + motion.x * ticks;
    if (abs(target) > paddle_line) target = Fixed(2 * paddle_line * sign(target)) - target;
    const i32 slip = (ball.speed * 7).round() + 8;
    target += match.whim(player, ball.angle / 30 + 31 * ball.returns, 2 * slip + 1) - slip;
  }
  const i32 push = paddles[player].push_towards(target, handling, 3) * handedness_of(side);
  return arrows_towards(side % 180 == 0 ? Point{push, 0} : Point{0, push});
}

}  // namespace tickade::paddles
