#include "games/pyramid/v1/game.hpp"

namespace tickade::pyramid::v1 {
namespace {

constexpr i32 thinking_ticks = 6;
constexpr i32 deadly = 1000;

// Of standing on the cube a hop from now.
i32 peril_at(const Pyramid& game, const Level& level, Point cell) {
  if (game.freeze_left > 2 * hop_ticks) return 0;
  i32 peril = 0;
  for (const Foe& foe : game.foes) {
    if (foe.is_prize() || !level.has(foe.cell)) continue;
    const Point offset = cell - foe.cell;
    const i32 hops = level.hops_between(foe.cell, cell);
    const bool faces_it = foe.breed == Breed::crab ? offset.x == foe.side : offset.y == 1;
    if (hops == 0 || (foe.motion == Motion::hopping && foe.from == cell && foe.cell == game.chick.cell))
      peril += deadly;
    if (hops == 1 && (faces_it || foe.breed == Breed::cobra)) peril += deadly / 5;
    if (hops == 2 && foe.breed == Breed::cobra) peril += 8;
  }
  return peril;
}

// Lower is better: near to cubes that want paint, and for choice one with few such neighbours.
i32 cost_from(const Pyramid& game, const Level& level, Point first) {
  i32 nearest = 99;
  i32 neighbours = 0;
  for (const Point cell : cells_of(largest)) {
    if (!level.has(cell) || game.is_done(cell)) continue;
    nearest = std::min(nearest, level.hops_between(first, cell));
    if (level.hops_between(first, cell) == 1) ++neighbours;
  }
  return 6 * nearest + (nearest == 0 ? neighbours : 0);
}

}  // namespace

// It hops towards unpainted cubes where nothing is about to land, and takes a disc when the cobra is close.
Mask Pyramid::bot(const Play& play, i32 /*player*/) const {
  const Level& level = play.level;
  if (!campaign.playing() || chick.motion != Motion::standing || play.ticks() % thinking_ticks != 0)
    return button::none;
  const bool hunted = std::ranges::any_of(foes, [&](const Foe& foe) {
    return foe.breed == Breed::cobra && level.has(foe.cell) && level.hops_between(foe.cell, chick.cell) <= 2;
  });
  const auto cost_of = [&](Direction way) {
    const Point next = chick.cell + diagonal(way);
    if (!level.has(next)) return hunted && has_disc(next) ? -1 : 9 * deadly;
    return peril_at(*this, level, next) + cost_from(*this, level, next);
  };
  const Direction best = cheapest_way(directions[play.ticks() / thinking_ticks / 7 % 4], cost_of);
  return cost_of(best) > peril_at(*this, level, chick.cell) + deadly / 10 ? button::none : button_of(best);
}

}  // namespace tickade::pyramid::v1
