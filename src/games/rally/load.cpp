#include "games/rally/game.hpp"

namespace tickade::rally {

Result<Level> Rally::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  const auto start = grid.find_one('p', "start");
  if (!start) return start.error();
  const auto garage = grid.find_one('e', "garage");
  if (!garage) return garage.error();
  Level level{grid.size,
              {},
              *start,
              *garage,
              grid.find_all('o'),
              grid.find_all('.'),
              map.whole("rival_speed"),
              map.whole("rivals"),
              map.whole("rocks"),
              map.whole("fuel") * info.hz,
              map.whole("shield") * info.hz};
  if (count_of(level.flag_spots) < flag_count) return grid.error_at({}, "there is no room for ten flags");
  Paths paths;
  paths.spread(*start, [&](Point cell) {
    return grid.size.contains(cell) && grid[cell] != 'x' && grid[cell] != 'o' ? 1 : 0;
  });
  for (const Point cell : cells_of(grid.size)) {
    level.road[cell] = grid[cell] != 'x';
    if (level.road[cell] && grid[cell] != 'o' && !paths.reaches(cell)) {
      return grid.error_at(cell, "walls or rocks cut this off from the start");
    }
  }
  return level;
}

}  // namespace tickade::rally
