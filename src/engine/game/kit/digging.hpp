// A field of soil to tunnel through, with plots in which a seed can bury things.
#pragma once

#include "engine/game/kit/cost_field.hpp"

namespace tickade {

class Soil {
 public:
  static constexpr Size size{20, 22};
  static constexpr Point origin{0, 2 * tile};
  static constexpr i32 plot_side = 4;

  enum Ground : u8 { open, earth, bedrock, boulder };
  using Paths = CostField<size.width, size.height>;
  using Plots = List<Point, 16>;

  Soil() = default;
  // '.' is earth, 'x' is bedrock, and anything else is open. Beyond a small grid is bedrock.
  explicit Soil(const MapGrid& grid) {
    ground_.fill(bedrock);
    for (const Point cell : cells_of(grid.size)) {
      if (grid[cell] != 'x') ground_[cell] = grid[cell] == '.' ? earth : open;
    }
  }

  // The screen's point for the middle of a thing whose corner is `at` in the field.
  static constexpr Point centre_of(Point at) { return origin + at + Point{tile / 2, tile / 2}; }

  Ground operator[](Point cell) const { return ground_.get(cell, bedrock); }
  void set(Point cell, Ground ground) { ground_[cell] = ground; }
  bool is_open(Point cell) const { return (*this)[cell] == open; }
  bool can_dig(Point cell) const { return (*this)[cell] <= earth; }

  // Whether there was earth to take.
  bool dig(Point cell) {
    if ((*this)[cell] != earth) return false;
    ground_[cell] = open;
    return true;
  }

  void spread_through_tunnels(Paths& paths, Point source) const {
    paths.spread(source, [&](Point cell) { return is_open(cell) ? 1 : 0; });
  }

  // The corners of those of the sixteen plots that are all earth and can be dug to from `start`.
  Plots plots(Point start) const {
    Paths paths;
    paths.spread(start, [&](Point cell) { return can_dig(cell) ? 1 : 0; });
    Plots found;
    for (const Point plot : cells_of({4, 4})) {
      const Point corner{5 * plot.x + plot.x / 2, 2 + 5 * plot.y};
      bool whole = paths.reaches(corner);
      for (const Point cell : cells_of({plot_side, plot_side}))
        whole = whole && (*this)[corner + cell] == earth;
      if (whole) found.push(corner);
    }
    return found;
  }

  // `colour_of(row)` tints the earth.
  void draw(Canvas canvas, Callback<Colour, i32> colour_of) const {
    for (i32 row = 0; row < size.height; ++row) {
      const Colour tint = colour_of(row);
      canvas.tiles(sprites, origin + Point{0, row * tile}, {size.width, 1},
                   [&](Point cell) {
                     return (*this)[{cell.x, row}];
                   },
                   {row, tint});
      for (i32 column = 0; column < size.width; ++column) draw_cell(canvas, {column, row}, tint);
    }
  }

 private:
  static constexpr std::array<Sprite, 4> sprites{{
      {},
      {.art = R"(
         ######## ########
         #-###### #####-##
         #####+## ########
         ######## #+######
         ###-#### ########
         #######- ####-###
         #+###### -#######
         ####-### ######+#)"_art,
       .glyphs = U"▒▒",
       .ascii = U"::"},
      {.art = R"(
         SSSSKSSS
         sSSSKsSS
         SSSSKSSS
         KKKKKKKK
         SKSSSSSS
         SKsSSSSS
         SKSSSSSS
         KKKKKKKK)"_art,
       .glyphs = U"██",
       .ink = colour::grey},
      {},
  }};

  // Beds a boulder in earth, and rounds the corners of a tunnel.
  void draw_cell(Canvas canvas, Point cell, Colour tint) const {
    const Point at = origin + cell * tile;
    const Canvas decor = canvas.as(Role::decor);
    if ((*this)[cell] == boulder && !is_open(cell + Point{0, -1})) decor.fill({at.x, at.y, tile, tile}, tint);
    if (!is_open(cell)) return;
    for (const Point corner : cells_of({2, 2})) {
      const Point out = corner * 2 - Point{1, 1};
      if ((*this)[cell + Point{out.x, 0}] != earth || (*this)[cell + Point{0, out.y}] != earth) continue;
      decor.fill({at.x + corner.x * 6, at.y + corner.y * 7, 2, 1}, tint);
      decor.fill({at.x + corner.x * 7, at.y + corner.y * 6, 1, 2}, tint);
    }
  }

  Grid<Ground, size.width, size.height> ground_;
};

}  // namespace tickade
