// Corridors one tile wide: where they lead, and how their walls look.
#pragma once

#include "engine/game/contract.hpp"
#include "engine/game/kit/flood.hpp"

namespace tickade {

// Its edges are joined, so floor on both sides makes a tunnel.
class Maze {
 public:
  static constexpr Size largest{20, 23};
  template <class T>
  using Layer = Grid<T, largest.width, largest.height>;
  using Search = Flood<largest.width, largest.height>;

  // `walls` lists the symbols that block the way.
  Maze(const MapGrid& grid, std::string_view walls) : size_(grid.size) {
    for (const Point cell : cells_of(size_)) floor_[cell] = walls.find(grid[cell]) == std::string_view::npos;
    for (const Point cell : cells_of(size_)) {
      for (const Direction way : directions) {
        if (floor_[next(cell, way)]) exits_[cell] |= static_cast<u8>(button_of(way));
      }
    }
  }

  Size size() const { return size_; }
  bool is_floor(Point cell) const { return floor_[cell]; }
  Point next(Point cell, Direction way) const { return size_.wrap(cell + step(way)); }
  // The arrows that lead to floor.
  Mask exits(Point cell) const { return exits_[cell]; }
  bool leads(Point cell, Direction way) const { return (exits(cell) & button_of(way)) != 0; }

  // Spreads over the floor for which `is_open(cell, distance)` holds.
  Search search(Point start, auto is_open) const {
    return {start, [&](Point cell, i32 steps) { return floor_[cell] && is_open(cell, steps); }, size_};
  }
  Search search(Point start) const {
    return search(start, [](Point, i32) { return true; });
  }

  // In screen units.
  Point corner_of(Point cell) const { return centred_grid(size_) + cell * tile; }
  Point centre_of(Point cell) const { return corner_of(cell) + Point{tile / 2, tile / 2}; }

  // Solid in a terminal; in pixels, joined into outlined shapes.
  void draw(Canvas canvas, Colour colour) const {
    draw_walls(canvas.only(Detail::coarse), 0, colour.darker(2));
    draw_walls(canvas.only(Detail::fine), 1, colour);
    draw_walls(canvas.as(Role::decor), 2, colour.darker(3));
  }

 private:
  bool is_wall(Point cell) const { return size_.contains(cell) && !floor_[cell]; }

  void draw_walls(Canvas canvas, i32 inset, Colour colour) const {
    const i32 side = tile - 2 * inset;
    for (const Point cell : cells_of(size_)) {
      if (floor_[cell]) continue;
      const Point at = corner_of(cell) + Point{inset, inset};
      const bool joins_right = is_wall(cell + Point{1, 0});
      canvas.fill({at.x, at.y, joins_right ? tile : side, side}, colour);
      if (!is_wall(cell + Point{0, 1})) continue;
      const bool in_block = joins_right && is_wall(cell + Point{1, 1});
      canvas.fill({at.x, at.y + side, in_block ? tile : side, 2 * inset}, colour);
    }
  }

  Size size_;
  Layer<bool> floor_;
  Layer<u8> exits_;
};

}  // namespace tickade
