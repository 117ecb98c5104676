#include "games/intercept/v1/game.hpp"

namespace tickade::intercept::v1 {

Result<Level> Intercept::load(const Map& map) {
  Level level{map.whole("rockets"), map.decimal("rocket_speed"), map.decimal("warhead_speed"),
              map.whole("splitters"), map.whole("salvo")};
  const MapGrid& grid = map.grids.front();
  if (count_of(grid.find_all('c')) != city_count) return grid.error_at({}, "there must be six cities");
  if (grid.find_all('b').empty()) return grid.error_at({}, "there is no battery");
  for (const Point cell : cells_of(grid.size)) {
    if (grid[cell] == '.') continue;
    if (cell.x > 0 && grid[{cell.x - 1, 0}] != '.') return grid.error_at(cell, "leave a gap before this");
    level.sites.push({.x = (cell.x + 1) * tile, .is_city = static_cast<u16>(grid[cell] == 'c')});
  }
  return level;
}

}  // namespace tickade::intercept::v1
