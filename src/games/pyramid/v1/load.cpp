#include "games/pyramid/v1/game.hpp"

namespace tickade::pyramid::v1 {
namespace {

constexpr u8 unreached = 255;

Layer<u8> hops_from(const Level& level, Point first) {
  Layer<u8> hops;
  hops.fill(unreached);
  hops[first] = 0;
  Queue<Point, largest.area()> frontier;
  for (frontier.push(first); !frontier.empty();) {
    const Point cell = frontier.pop();
    for (const Direction way : directions) {
      const Point next = cell + diagonal(way);
      if (!level.has(next) || hops[next] != unreached) continue;
      hops[next] = static_cast<u8>(hops[cell] + 1);
      frontier.push(next);
    }
  }
  return hops;
}

}  // namespace

Result<Level> Pyramid::load(const Map& map) {
  const MapGrid& grid = map.grids.front();
  const auto start = grid.find_one('p', "start");
  if (!start) return start.error();
  std::vector<Point> cubes = grid.find_all('c');
  Level level{.cube_count = count_of(cubes) + 1,
              .start = *start,
              .disc_spots = grid.find_all('d'),
              .rest = map.whole("rest"),
              .imps = map.whole("imps"),
              .crabs = map.whole("crabs")};
  level.cubes[*start] = true;
  for (const Point cube : cubes) level.cubes[cube] = true;
  for (const Point cell : cells_of(largest)) level.hops.push_back(hops_from(level, cell));
  for (const Point cube : cubes) {
    if (level.hops_between(cube, *start) == unreached)
      return grid.error_at(cube, "no diagonal hops lead to this cube");
    if (cube.y == 1) level.perches.push_back(cube);
    const bool is_outermost = std::ranges::none_of(cubes, [&](Point other) {
      return other.y == cube.y && sign(other.x - cube.x) == (cube.x < start->x ? -1 : 1);
    });
    if (cube.y > grid.size.height / 2 && is_outermost) level.ledges.push_back(cube);
  }
  if (level.perches.empty()) return grid.error_at({}, "the second row needs a cube for things to drop on");
  for (const Point spot : level.disc_spots) {
    if (!level.has(spot + Point{-1, 1}) && !level.has(spot + Point{1, 1})) {
      return grid.error_at(spot, "a disc must be one hop up from a cube");
    }
  }
  return level;
}

}  // namespace tickade::pyramid::v1
