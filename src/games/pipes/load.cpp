#include "games/pipes/game.hpp"

namespace tickade::pipes {

Result<Level> Pipes::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  const std::vector<Point> open = grid.find_all('.');
  if (count_of(open) < least_plots) return grid.error_at({}, "the yard needs 30 plots of ground");
  Level level{
      .size = grid.size, .length = map.whole("length"), .flow = map.whole("flow"), .plots = count_of(open)};
  if (map.whole("wrap") == 1) level.wraps_at = grid.size;
  level.yard.fill({.ground = Ground::rock});
  for (const Point cell : open) level.yard[cell] = {};

  const auto is_open = [&](Point cell) { return grid.size.contains(cell) && grid[cell] == '.'; };
  const Search reached(
      open.front(), [&](Point cell, i32) { return is_open(cell); }, level.wraps_at);
  for (const Point cell : open) {
    if (!reached.reaches(cell)) return grid.error_at(cell, "rocks seal this ground off");
    for (const Direction way : directions) {
      // Two plots ahead of a pump are open, and so are those on either side of them.
      const Point ahead = step(way);
      const Point aside{ahead.y, ahead.x};
      bool roomy = true;
      for (const Point at : cells_of({2, 3}))
        roomy = roomy && is_open(cell + ahead * (at.x + 1) + aside * (at.y - 1));
      if (roomy) level.pump_sites.push_back({cell, way});
    }
  }
  if (level.pump_sites.empty()) return grid.error_at({}, "there is no room for the pump");
  return level;
}

}  // namespace tickade::pipes
