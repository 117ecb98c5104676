#include "games/buckets/v1/game.hpp"

namespace tickade::buckets::v1 {

// Goes for the lowest bomb, and leans as far towards the next one as the bucket's width allows.
Mask Buckets::bot(const Play& play, i32 /*player*/) const {
  const auto landing = [&](const Bomb& bomb) {
    return bomb.across.after(std::max(0, ((top_bucket_y - bomb.y) / fall_speed(play.level)).floor()));
  };
  Fixed target = bombs.empty() ? imp.at : landing(bombs[0]);
  const Fixed lean = play.level.bucket_width / 3;
  if (bombs.size() > 1) target += std::clamp(landing(bombs[1]) - target, -lean, lean);
  return arrows_towards({stack.push_towards(target, play.level.handling, 3), 0});
}

}  // namespace tickade::buckets::v1
