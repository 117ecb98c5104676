#include "games/heist/game.hpp"

namespace tickade::heist {

Result<Level> Heist::load(const Map& map) {
  constexpr std::string_view fixture_symbols = ".|xdg";
  const MapGrid& grid = map.grids.front();
  const auto start = grid.find_one('p', "start");
  if (!start) return start.error();
  const Scaffold scaffold(grid.size, first_place, room, [&](Point cell, Point next) {
    const bool both_shafts = grid[cell] == '|' && grid[next] == '|';
    return next.y > cell.y ? both_shafts : !both_shafts && grid[cell] != 'x' && grid[next] != 'x';
  });
  Level level{scaffold,
              {},
              {},
              {},
              scaffold.place_of(*start),
              map.whole("dogs"),
              map.whole("dog_speed"),
              map.whole("hurry") * info.hz};
  for (const Point cell : cells_of(grid.size)) {
    const char symbol = grid[cell];
    level.fixtures[cell] = static_cast<Fixture>(std::max(0, static_cast<i32>(fixture_symbols.find(symbol))));
    if (symbol != '$' && symbol != 'k') continue;
    if (scaffold.distance(*start, cell) == Scaffold::unreachable)
      return grid.error_at(cell, "this is sealed off from the start");
    (symbol == '$' ? level.plinths : level.kennels).push_back(scaffold.place_of(cell));
  }
  const i32 plinths = count_of(level.plinths);
  if (plinths == 0 || plinths % 2 != 0 || plinths > 2 * loot_kinds)
    return grid.error_at({}, "the loot must make 1 to 5 pairs");
  if (level.kennels.empty()) return grid.error_at({}, "the dogs have no kennel");
  return level;
}

}  // namespace tickade::heist
