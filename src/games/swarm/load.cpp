#include "engine/game/kit/lookup.hpp"
#include "games/swarm/game.hpp"

namespace tickade::swarm {

Result<Level> Swarm::load(const Map& map) {
  Level level{map.decimal("pace"),       map.whole("dive_every"),   map.whole("stings"),
              map.whole("parade_every"), map.decimal("quickening"), map.whole("clean_wave"),
              map.whole("extra_life")};
  for (const MapGrid& grid : map.grids) {
    if (count_of(grid.find_all('.')) == grid.size.area()) return grid.error_at({}, "this wave is empty");
    Formation& formation = level.formations.emplace_back();
    for (const Point cell : cells_of(grid.size)) formation[cell] = kind_of<Breed>(legend, grid[cell]);
  }
  return level;
}

}  // namespace tickade::swarm
