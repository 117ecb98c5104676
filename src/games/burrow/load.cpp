#include "games/burrow/game.hpp"

namespace tickade::burrow {
namespace {

Result<Garden> load_garden(const MapGrid& grid) {
  const auto start = grid.find_one('p', "start");
  if (!start) return start.error();
  const Soil soil(grid);
  Garden garden{soil, *start, soil.plots(*start)};
  if (std::ranges::count_if(garden.plots, [&](Point plot) { return garden.suits_lair(plot); }) <
      first_pests) {
    return grid.error_at({}, "the pests need four plots of 4x4 soil that can be dug to, away from the start");
  }
  return garden;
}

}  // namespace

Result<Level> Burrow::load(const Map& map) {
  Level level{.pest_speed = map.whole("pest_speed"),
              .salamander_share = map.whole("salamanders"),
              .patience_ticks = map.whole("patience") * info.hz,
              .rocks = map.whole("rocks"),
              .inhale_ticks = map.whole("inhale"),
              .head_start_ticks = map.whole("head_start") * info.hz};
  for (const MapGrid& grid : map.grids) {
    auto garden = load_garden(grid);
    if (!garden) return garden.error();
    level.gardens.push_back(*std::move(garden));
  }
  return level;
}

}  // namespace tickade::burrow
