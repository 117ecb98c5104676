#include "games/freefall/v1/game.hpp"

namespace tickade::freefall::v1 {

Result<Level> Freefall::load(const Map& map) {
  const Level level{map.decimal("rise"), map.whole("ledge_width") / 2, map.whole("spikes"),
                    map.whole("crumbling"), map.whole("moving")};
  if (level.crumbling + level.moving > 100) {
    return map.error_at("crumbling", "crumbling and moving add up to more than 100");
  }
  return level;
}

}  // namespace tickade::freefall::v1
