#include <limits>

#include "games/blocks/game.hpp"

namespace tickade::blocks {
namespace {

constexpr i32 ticks_per_press = 6;

// Lower is better: a low landing, few changes between solid and empty, no covered holes, no deep shafts.
i32 badness_of(Well well, const Piece& landed) {
  i32 badness = well.lock(landed) ? 0 : 100'000;
  for (const Point cell : landed.cells()) badness += 11 * (well.size().height - cell.y);
  badness -= 34 * well.count_full_rows();
  well.remove_full_rows();

  // Above the stack, a row meets only the two walls.
  const i32 empty_rows = std::max(0, well.top_row() - 1);
  badness += 2 * 32 * empty_rows;
  for (i32 x = 0; x < well.size().width; ++x) {
    bool covered = false;
    i32 shaft = 0;
    for (i32 y = empty_rows; y < well.size().height; ++y) {
      covered = covered || well.is_solid({x, y});
      if (well.is_solid({x, y})) continue;
      const auto solid = [&](i32 dx, i32 dy) { return well.is_solid({x + dx, y + dy}) ? 1 : 0; };
      const i32 sides = solid(-1, 0) + solid(1, 0);
      shaft = sides == 2 ? shaft + 1 : 0;
      badness += 32 * sides + 93 * (solid(0, -1) + solid(0, 1)) + 34 * shaft + (covered ? 79 : 0);
    }
  }
  return badness;
}

struct Plan {
  i32 badness = std::numeric_limits<i32>::max();
  Mask first_press = button::a;
};

// Tries each column that the piece can slide to. Each press costs a little, so a plan never dithers.
void consider_slides(const Well& well, const Piece& piece, i32 turns, Plan& best) {
  for (const i32 way : {-1, 1}) {
    for (i32 slid = way > 0 ? 1 : 0; well.fits(piece.moved({way * slid, 0})); ++slid) {
      const i32 badness = badness_of(well, well.dropped(piece.moved({way * slid, 0}))) + turns + slid;
      const Mask press = slid == 0 ? button::a : arrows_towards({way, 0});
      if (badness < best.badness) best = {badness, turns > 0 ? button::up : press};
    }
  }
}

}  // namespace

Mask Blocks::bot(const Play& play, i32 /*player*/) const {
  if (clearing > 0 || play.ticks() % ticks_per_press != 0) return button::none;
  Plan best;
  std::optional<Piece> tried = piece;
  for (i32 turns = 0; turns < 4 && tried; ++turns) {
    consider_slides(well, *tried, turns, best);
    tried = well.turned(*tried, reprieves < most_reprieves);
  }
  return best.first_press;
}

}  // namespace tickade::blocks
