#include "games/burrow/game.hpp"

namespace tickade::burrow {

Result<Level> Burrow::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  const auto start = grid.find_one('p', "start");
  if (!start) return start.error();
  const Soil soil(grid);
  const Level level{soil,
                    *start,
                    soil.plots(*start),
                    map.whole("pest_speed"),
                    map.whole("salamanders"),
                    map.whole("patience") * info.hz,
                    map.whole("rocks")};
  if (std::ranges::count_if(level.plots, [&](Point plot) { return level.suits_lair(plot); }) < first_pests) {
    return grid.error_at({}, "the pests need four plots of 4x4 soil that can be dug to, away from the start");
  }
  return level;
}

}  // namespace tickade::burrow
