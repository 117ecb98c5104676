#include "games/kitchen/game.hpp"

namespace tickade::kitchen {
namespace {

bool is_floor(char symbol) { return symbol != '.' && symbol != '|'; }

// `middle` is the layer's middle cell. The cook must be able to tread it wherever it comes to rest.
Result<> check_drop(const MapGrid& grid, const Level& level, Point middle) {
  const Scaffold& scaffold = level.scaffold;
  i32 stacked = 0;
  for (const Layer& other : level.layers) {
    const i32 apart = abs(scaffold.cell_at(other.at).x - middle.x);
    if (apart > 0 && apart < layer_cells)
      return grid.error_at(middle, "this layer is out of line with its sandwich");
    stacked += apart == 0 ? 1 : 0;
  }
  if (stacked == tallest_stack || level.layers.full())
    return grid.error_at(middle, "there are too many layers: 5 a sandwich, and 20 in all");
  for (Point cell = middle; cell.y < grid.size.height; ++cell.y) {
    for (const i32 side : {-1, 0, 1}) {
      const i32 distance = scaffold.distance(scaffold.cell_at(level.start), cell + Point{side, 0});
      if (level.has_floor(cell) &&
          (distance == Scaffold::unreachable || !is_floor(grid[cell + Point{side, 0}]))) {
        return grid.error_at(cell, "the cook cannot walk the length of a layer here");
      }
    }
  }
  return Done{};
}

Result<> read_layers(const MapGrid& grid, Level& level) {
  for (i32 index = 0; index < grid.size.area(); ++index) {
    const Point cell = grid.size.cell(index);
    const auto kind = static_cast<i32>(layer_symbols.find(grid[cell]));
    if (kind < 0) continue;
    if (cell.x + layer_cells > grid.size.width || grid.cells[index + 1] != grid[cell] ||
        grid.cells[index + 2] != grid[cell]) {
      return grid.error_at(cell, "a layer is 3 cells long");
    }
    if (auto checked = check_drop(grid, level, cell + Point{1, 0}); !checked) return checked;
    level.layers.push({level.scaffold.place_of(cell + Point{1, 0}), kind});
    index += layer_cells - 1;
  }
  if (level.layers.empty()) return grid.error_at({}, "there is no layer");
  return Done{};
}

}  // namespace

Result<Level> Kitchen::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  const auto start = grid.find_one('p', "start");
  if (!start) return start.error();
  const auto prize = grid.find_one('$', "prize");
  if (!prize) return prize.error();
  const Scaffold scaffold(grid.size, {centred_grid(grid.size).x + tile / 2, top_floor}, {tile, storey},
                          [&](Point cell, Point next) {
                            if (next.y == cell.y) return is_floor(grid[cell]) && is_floor(grid[next]);
                            return (grid[cell] == 'h' || grid[cell] == '|') && grid[next] != '.';
                          });
  Level level{scaffold,
              {},
              {},
              scaffold.place_of(*start),
              scaffold.place_of(*prize),
              map.whole("pests"),
              map.whole("pest_speed"),
              map.whole("pepper")};
  for (const Point door : grid.find_all('e')) {
    if (scaffold.distance(door, *start) == Scaffold::unreachable)
      return grid.error_at(door, "this door is cut off from the start");
    level.doors.push_back(scaffold.place_of(door));
  }
  if (level.doors.empty()) return grid.error_at({}, "the pests have no door");
  if (const auto read = read_layers(grid, level); !read) return read.error();
  return level;
}

}  // namespace tickade::kitchen
