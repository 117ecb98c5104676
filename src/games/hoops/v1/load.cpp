#include "games/hoops/v1/game.hpp"

namespace tickade::hoops::v1 {

Result<Level> Hoops::load(const Map& map) {
  const Level level{map.whole("target"), map.whole("shot_clock") * info.hz,
                    map.whole("arc"),    map.decimal("grip"),
                    map.whole("sway"),   Colour::of(map.whole("floor"), 1)};
  if (level.sway + tile > level.arc)
    return map.error_at("sway", "the basket would slide to the three-point line");
  return level;
}

}  // namespace tickade::hoops::v1
