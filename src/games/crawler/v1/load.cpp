#include "games/crawler/v1/game.hpp"

namespace tickade::crawler::v1 {

Result<Level> Crawler::load(const Map& map) {
  Level level{map.whole("length"), map.decimal("speed"), map.whole("mushrooms"),
              map.whole("spider_every") * info.hz, map.whole("snail_every") * info.hz};
  const MapGrid& grid = map.grids.front();
  for (const Point cell : cells_of(grid.size)) {
    if (grid[cell] == '.') continue;
    if (cell.y == 0 || cell.y == bottom_row)
      return grid.error_at(cell, "the top and bottom rows must be clear");
    level.garden[cell] = {mushroom_hits, grid[cell] == 'p'};
  }
  return level;
}

}  // namespace tickade::crawler::v1
