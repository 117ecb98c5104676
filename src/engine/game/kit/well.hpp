// The seven pieces, and the well that they fall into.
#pragma once

#include <optional>

#include "engine/game/contract.hpp"

namespace tickade {

inline constexpr Size largest_well{12, 22};
inline constexpr auto well_legend = std::to_array<Symbol>({{'.', "space"}, {'x', "rubble"}});

enum class Block : u8 { none, bar, square, tee, ess, zed, jay, ell, rubble };

inline constexpr std::array piece_shapes{Block::bar, Block::square, Block::tee, Block::ess,
                                         Block::zed, Block::jay,    Block::ell};

struct Piece {
  i32 shape = 0;  // in `piece_shapes`
  i32 turns = 0;  // quarter turns clockwise, 0 to 3
  Point corner;   // of the square that it turns in

  Block block() const { return piece_shapes[shape]; }
  std::array<Point, 4> cells() const;
  Piece moved(Point by) const { return {shape, turns, corner + by}; }
};

class Well {
 public:
  Well() = default;
  explicit Well(Size size) : size_(size) {}

  // From a grid in which `x` is rubble.
  static Result<Well> load(const MapGrid& grid);

  Size size() const { return size_; }
  Block operator[](Point cell) const { return blocks_[cell]; }
  // The sides and the floor are solid; above the top there is room.
  bool is_solid(Point cell) const {
    return cell.x < 0 || cell.x >= size_.width || cell.y >= size_.height || blocks_.get(cell) != Block::none;
  }
  bool is_full(i32 row) const;
  // The highest with a block in it, or the height if there is none.
  i32 top_row() const;

  Piece entering(i32 shape) const;
  bool fits(const Piece& piece) const;
  Piece dropped(Piece piece) const;
  // A quarter turn, kicked off whatever is in the way. None if there is no room.
  std::optional<Piece> turned(const Piece& piece, bool may_climb = true) const;

  void put(Point cell, Block block) { blocks_[cell] = block; }
  // False if any of it is above the top.
  bool lock(const Piece& piece);
  i32 count_full_rows() const;
  void remove_full_rows();
  // Pushes a row of rubble in from below. False if that pushes a block out of the top.
  bool raise(i32 gap);

 private:
  Size size_;
  Grid<Block, largest_well.width, largest_well.height> blocks_;
};

}  // namespace tickade
