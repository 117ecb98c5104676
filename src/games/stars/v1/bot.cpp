#include <algorithm>

#include "games/stars/v1/game.hpp"

namespace tickade::stars::v1 {

// Gets under the oldest star, as near to the next as it can be while still catching it.
Mask Stars::bot(const Play& play, i32 /*player*/) const {
  if (stars.empty()) return button::none;
  const Fixed speed = play.level.player_speed;
  const auto under = [&](const Star& star) { return star.to_x + (star_side - box.width) / 2; };
  const Fixed leeway = std::max<Fixed>(0, (box.width + star_side) / 2 - speed * 2);
  const Fixed now = under(stars.front());
  const Fixed wanted = stars.size() > 1 ? std::clamp(under(stars[1]), now - leeway, now + leeway) : now;
  if (abs(wanted - box.x) * 2 <= speed) return button::none;
  return wanted < box.x ? button::left : button::right;
}

}  // namespace tickade::stars::v1
