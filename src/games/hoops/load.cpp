#include "games/hoops/game.hpp"

namespace tickade::hoops {

Result<Level> Hoops::load(const Map& map) {
  return Level{.target = map.whole("target"),
               .clock_ticks = map.whole("shot_clock") * info.hz,
               .arc = map.whole("arc"),
               .grip = map.decimal("grip"),
               .shift = map.whole("shift"),
               .memory = map.whole("memory"),
               .floor = map.whole("floor")};
}

}  // namespace tickade::hoops
