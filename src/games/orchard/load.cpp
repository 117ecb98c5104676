#include "games/orchard/game.hpp"

namespace tickade::orchard {
namespace {

Result<Tree> load_tree(const MapGrid& grid) {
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
  return Tree{soil, *start, *den, plots};
}

}  // namespace

Result<Level> Orchard::load(const Map& map) {
  Level level{.weasel_speed = map.whole("weasel_speed"),
              .weasels = map.whole("weasels"),
              .patience_ticks = map.whole("patience") * info.hz,
              .apples = map.whole("apples"),
              .reload = map.whole("reload"),
              .head_start_ticks = map.whole("head_start") * info.hz};
  for (const MapGrid& grid : map.grids) {
    auto tree = load_tree(grid);
    if (!tree) return tree.error();
    level.trees.push_back(*std::move(tree));
  }
  return level;
}

}  // namespace tickade::orchard
