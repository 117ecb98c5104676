#include "games/rocks/v1/game.hpp"

namespace tickade::rocks::v1 {

Result<Level> Rocks::load(const Map& map) {
  return Level{map.whole("rocks"), map.decimal("rock_speed"), map.whole("scatter"), map.decimal("drag"),
               map.whole("saucer_every") * info.hz};
}

}  // namespace tickade::rocks::v1
