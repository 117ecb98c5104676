#include "games/orchard/game.hpp"

namespace tickade::orchard {

Result<Level> Orchard::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  const auto start = grid.find_one('p', "start");
  if (!start) return start.error();
  const auto den = grid.find_one('d', "den");
  if (!den) return den.error();
  const Soil soil(grid);
  const Soil::Plots plots = soil.plots(*start);
  if (plots.size() < patches) {
    return grid.error_at({}, "the cherries need five plots of 4x4 soil that can be dug to");
  }
  Soil::Paths tunnels;
  soil.spread_through_tunnels(tunnels, *start);
  if (!tunnels.reaches(*den)) return grid.error_at(*den, "no tunnel leads from the den to the start");
  return Level{soil,
               *start,
               *den,
               plots,
               map.whole("weasel_speed"),
               map.whole("weasels"),
               map.whole("patience") * info.hz,
               map.whole("apples")};
}

}  // namespace tickade::orchard
