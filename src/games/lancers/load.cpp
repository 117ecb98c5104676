#include "games/lancers/game.hpp"

namespace tickade::lancers {

Result<Level> Lancers::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  const auto top_of = [](Point cell) {
    return Point{cell.x * tile + tile / 2, first_ledge + cell.y * storey};
  };
  const auto start = grid.find_one('p', "start");
  if (!start) return start.error();
  Level level{.start = top_of(*start),
              .rivals = map.whole("rivals"),
              .patience_ticks = map.whole("patience") * info.hz};
  for (i32 y = 0; y < arena.height; ++y) {
    bool passable = y == arena.height - 1;
    for (Point cell{0, y}; cell.x < arena.width; ++cell.x) {
      const char symbol = grid[cell];
      if (symbol == 'o') level.gates.push_back(top_of(cell));
      if (symbol != '.') level.ledges[cell] = symbol == '-' ? Footing::bridge : Footing::rock;
      passable = passable || (symbol == '.' && grid[arena.wrap(cell + Point{1, 0})] == '.');
    }
    if (!passable) return grid.error_at({0, y}, "this storey needs a gap of 2 to fly through");
  }
  if (level.gates.empty()) return grid.error_at({}, "the rivals have no gate");
  return level;
}

}  // namespace tickade::lancers
