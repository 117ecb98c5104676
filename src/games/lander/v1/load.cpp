#include "games/lander/v1/game.hpp"

namespace tickade::lander::v1 {

Result<Level> Lander::load(const Map& map) {
  const Level level{map.decimal("gravity"), map.decimal("thrust"), map.whole("relief"),
                    map.whole("entry_speed"), map.whole("calm_sites")};
  if (level.thrust < level.gravity * 2)
    return map.error_at("thrust", "thrust must be at least twice gravity");
  return level;
}

}  // namespace tickade::lander::v1
