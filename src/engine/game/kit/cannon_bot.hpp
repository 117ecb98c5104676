// The footwork of a cannon's bot: as near to where it wants to be as is safe.
#pragma once

#include "engine/game/kit/cannon.hpp"

namespace tickade {

class Dodger {
 public:
  Dodger(const Cannon& cannon, Fixed wanted, i32 margin) : x_(cannon.x.round()), wanted_(wanted.round()) {
    for (i32 index = 0; index < count_of(plans_); ++index) {
      const i32 x = index == 0 ? wanted_ : x_ + (index - count_of(plans_) / 2) * stride;
      plans_[index].x = std::clamp(x, margin, standard_screen.width - margin);
    }
  }

  // Something that kills within `reach` of the cannon's middle.
  void avoid(const Bolt& threat, i32 reach) {
    if (threat.velocity.y < 0.2_fx || threat.at.y > Cannon::y + depth) return;
    for (const i32 y : {Cannon::y - depth, Cannon::y, Cannon::y + depth}) {
      const i32 ticks = std::max(1, ((y - threat.at.y) / threat.velocity.y).round());
      if (ticks >= foresight_ticks) return;
      const i32 x = (threat.at.x + threat.velocity.x * ticks).round();
      const i32 range = (Cannon::speed * ticks).floor();
      for (Plan& plan : plans_) {
        const i32 gap = abs(std::clamp(plan.x, x_ - range, x_ + range) - x);
        plan.danger += std::max(0, reach + 3 - gap) * (foresight_ticks - ticks);
      }
    }
  }

  Mask arrows() const {
    const auto cost = [&](const Plan& plan) { return plan.danger * 10 + abs(plan.x - wanted_); };
    const i32 offset = std::ranges::min_element(plans_, {}, cost)->x - x_;
    return abs(offset) <= 1 ? button::none : arrows_towards({offset, 0});
  }

 private:
  static constexpr i32 stride = 7;
  static constexpr i32 depth = 6;
  static constexpr i32 foresight_ticks = 45;

  struct Plan {
    i32 x = 0;
    i32 danger = 0;
  };

  i32 x_;
  i32 wanted_;
  std::array<Plan, 10> plans_{};
};

}  // namespace tickade
