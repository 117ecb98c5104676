#include "client/input/hold_probe.hpp"

#include <algorithm>

namespace tickade {

bool holding_a_matters(const Game& game) {
  const Setup setup = game.setup(1);
  const auto tapped = game.start(setup);
  const auto held = game.start(setup);
  if (!tapped || !held) return false;
  Run& tapping = **tapped;
  Run& holding = **held;

  // The bot steers both, and picks the moments for A. Both runs see the same presses, a hold or more apart.
  const i32 hold_ticks = 2 * game.info().hz;
  const i32 probe_ticks = 30 * game.info().hz;
  for (i32 since_press = hold_ticks; tapping.ticks() < probe_ticks && !tapping.over(); ++since_press) {
    const Mask wanted = tapping.bot(0);
    // A bot may never want A, where an arrow does the same.
    const bool is_due = (wanted & button::a) != 0 || since_press > 4 * hold_ticks;
    if (is_due && since_press > hold_ticks) since_press = 0;
    const Mask arrows = wanted & button::arrows;
    tapping.step(since_press == 0 ? arrows | button::a : arrows);
    holding.step(since_press < hold_ticks ? arrows | button::a : arrows);
    if (holding.over() != tapping.over() || !std::ranges::equal(tapping.events(), holding.events()))
      return true;
  }
  return false;
}

}  // namespace tickade
