#include <bit>

#include "games/coil/game.hpp"

namespace tickade::coil {
namespace {

Result<Garden> garden_of(const MapGrid& grid) {
  const auto start = grid.find_one('p', "start");
  if (!start) return start.error();
  Garden garden{Maze(grid, "x"), *start, grid.find_all('o')};
  if (garden.berries.empty()) return grid.error_at({}, "this maze has no berry");
  const Maze::Search reached = garden.maze.search(*start);
  for (const Point cell : cells_of(grid.size)) {
    if (!reached.reaches(cell)) {
      if (grid[cell] == 'o') return grid.error_at(cell, "this berry is sealed off from the start");
    } else if (std::popcount(garden.maze.exits(cell)) < 2) {
      return grid.error_at(cell, "the snake cannot leave this dead end");
    }
  }
  return garden;
}

}  // namespace

Result<Level> Coil::load(const Map& map) {
  Level level{map.whole("speed"), map.whole("growth"), map.whole("seconds") * info.hz,
              map.whole("most_times"), map.whole("thief")};
  for (const MapGrid& grid : map.grids) {
    const auto garden = garden_of(grid);
    if (!garden) return garden.error();
    level.gardens.push_back(*garden);
  }
  return level;
}

}  // namespace tickade::coil
