#include "games/siege/game.hpp"

namespace tickade::siege {

Result<Level> Siege::load(const Map& map) {
  Level level{map.decimal("pace"),
              map.whole("shields"),
              map.whole("bomb_every"),
              map.whole("aimed"),
              map.whole("saucer_every") * info.hz,
              map.decimal("quickening"),
              map.whole("truce"),
              map.whole("setback"),
              map.whole("streak"),
              map.whole("extra_life")};
  for (const MapGrid& grid : map.grids) {
    if (count_of(grid.find_all('.')) == grid.size.area()) return grid.error_at({}, "this wave has no raider");
    Army& ranks = level.armies.emplace_back();
    for (const Point cell : cells_of(grid.size)) {
      if (grid[cell] != '.') ranks[cell] = static_cast<u8>(grid[cell] - '0');
    }
  }
  return level;
}

}  // namespace tickade::siege
