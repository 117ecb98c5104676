#include "games/chomp/game.hpp"

namespace tickade::chomp {

Result<Level> Chomp::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  const auto start = grid.find_one('p', "start");
  if (!start) return start.error();
  const auto prize = grid.find_one('$', "prize");
  if (!prize) return prize.error();
  const std::vector<Point> den = grid.find_all('d');
  if (den.empty()) return grid.error_at({}, "the cats have no den");

  const Maze cat_maze(grid, "x");
  Level level{Maze(grid, "xd"),
              cat_maze,
              *start,
              *prize,
              den,
              cat_maze.search(*start),
              cat_maze.search(den.back()),
              map.whole("cat_speed"),
              map.whole("fright") * info.hz};
  const Maze::Search reached = level.maze.search(*start);
  for (const Point cell : cells_of(grid.size)) {
    const char symbol = grid[cell];
    if (symbol == 'x' || symbol == '_') continue;
    if (!(symbol == 'd' ? level.from_start : reached).reaches(cell)) {
      return grid.error_at(cell, "this is sealed off from the start");
    }
    if (symbol != '.' && symbol != 'o') continue;
    level.food[cell] = symbol == 'o' ? Food::chilli : Food::crumb;
    ++level.food_count;
  }
  if (level.food_count == 0) return grid.error_at({}, "there is nothing to eat");
  return level;
}

}  // namespace tickade::chomp
