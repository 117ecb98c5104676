#include <limits>

#include "games/blocks-vs/game.hpp"

namespace tickade::blocks_vs {
namespace {

constexpr i32 ticks_per_press = 11;

// The well as seen from above, which is all that the bot has time for.
class Skyline {
 public:
  explicit Skyline(const Well& well) : size_(well.size()) {
    tops_.fill(size_.height);
    bool has_holes = false;
    for (const Point cell : cells_of(size_)) {
      if (well[cell] == Block::none) {
        has_holes = has_holes || tops_[cell.x] < cell.y;
      } else {
        tops_[cell.x] = std::min(tops_[cell.x], cell.y);
        ++filled_[cell.y];
      }
    }
    calm_ = !has_holes && 3 * std::ranges::min(tops_) > 2 * size_.height;
  }

  // Of dropping these cells from so far to the right. Lower is better; none if they do not fit there.
  std::optional<i32> badness_of(const std::array<Point, 4>& cells, i32 slid) const {
    i32 fall = size_.height * 2;
    for (const Point cell : cells) {
      if (cell.x + slid < 0 || cell.x + slid >= size_.width) return std::nullopt;
      fall = std::min(fall, tops_[cell.x + slid] - 1 - cell.y);
    }
    if (fall < 0) return std::nullopt;

    auto tops = tops_;
    auto filled = filled_;
    i32 badness = 0;
    i32 rows = 0;
    for (const Point cell : cells) {
      const i32 y = cell.y + fall;
      if (y < 0) return std::nullopt;
      tops[cell.x + slid] = std::min(tops[cell.x + slid], y);
      rows += ++filled[y] == size_.width ? 1 : 0;
      badness += 5 * (size_.height - y);
    }
    i32 holes = -count_of(cells);
    for (i32 x = 0; x < size_.width; ++x) {
      holes += tops_[x] - tops[x];
      if (x + (calm_ ? 2 : 1) < size_.width) badness += 9 * abs(tops[x] - tops[x + 1]);
    }
    const bool plugs_shaft = calm_ && rows < 2 && tops[size_.width - 1] != tops_[size_.width - 1];
    return badness + 90 * holes - 45 * rows + (plugs_shaft ? 60 : 0);
  }

 private:
  Size size_;
  std::array<i32, largest.width> tops_{};
  std::array<u8, largest.height> filled_{};
  bool calm_ = false;  // it saves rows up, to clear several at once
};

}  // namespace

// Each press costs a little, so a plan never dithers. Its whims keep two bots from playing alike.
Mask BlocksVs::bot(const Play& /*play*/, i32 player) const {
  const Side& side = sides[player];
  const i32 whim = match.whim(player, side.pieces, 1 << 20);
  const i32 pace = ticks_per_press + whim % 4 - match.seconds() / seconds_per_gravity;
  if (side.clearing > 0 || match.clock() % pace != 1) return button::none;

  const Skyline skyline(side.well);
  i32 least = std::numeric_limits<i32>::max();
  Mask press = button::a;
  std::optional<Piece> tried = side.piece;
  for (i32 turns = 0; turns < 4 && tried; ++turns) {
    const std::array<Point, 4> cells = tried->cells();
    for (const i32 way : {-1, 1}) {
      for (i32 slid = std::max(0, way); const auto badness = skyline.badness_of(cells, slid); slid += way) {
        const i32 cost = *badness + turns + abs(slid) + (whim >> (cells[0].x + slid + 2) & 1) * 4;
        if (cost >= least) continue;
        least = cost;
        press = turns > 0 ? button::up : arrows_towards({slid, 0});
      }
    }
    tried = side.well.turned(*tried, side.reprieves < Stacker::most_reprieves);
  }
  return press == button::none ? button::a : press;
}

}  // namespace tickade::blocks_vs
