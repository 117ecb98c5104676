#include "games/blocks/game.hpp"

namespace tickade::blocks {

Result<Level> Blocks::load(const Map& map) {
  const auto well = Well::load(map.grids.front());
  if (!well) return well.error();
  return Level{*well, map.whole("rise_every")};
}

}  // namespace tickade::blocks
