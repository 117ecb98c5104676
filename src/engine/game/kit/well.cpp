#include "engine/game/kit/well.hpp"

#include <algorithm>

namespace tickade {
namespace {

struct Outline {
  i32 side = 0;  // of the square that it turns in
  std::array<Point, 4> cells;
};

constexpr std::array<Outline, piece_shapes.size()> outlines{{
    {.side = 4, .cells = {{{0, 1}, {1, 1}, {2, 1}, {3, 1}}}},
    {.side = 2, .cells = {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},
    {.side = 3, .cells = {{{1, 0}, {0, 1}, {1, 1}, {2, 1}}}},
    {.side = 3, .cells = {{{1, 0}, {2, 0}, {0, 1}, {1, 1}}}},
    {.side = 3, .cells = {{{0, 0}, {1, 0}, {1, 1}, {2, 1}}}},
    {.side = 3, .cells = {{{0, 0}, {0, 1}, {1, 1}, {2, 1}}}},
    {.side = 3, .cells = {{{2, 0}, {0, 1}, {1, 1}, {2, 1}}}},
}};

// Tried in order. Only the bar is long enough to need the kicks of two.
constexpr auto kicks = std::to_array<Point>(
    {{0, 0}, {-1, 0}, {1, 0}, {0, 1}, {-1, 1}, {1, 1}, {0, -1}, {-1, -1}, {1, -1}, {-2, 0}, {2, 0}, {0, -2}});

}  // namespace

std::array<Point, 4> Piece::cells() const {
  std::array<Point, 4> placed = outlines[shape].cells;
  for (Point& cell : placed) {
    for (i32 turn = 0; turn < turns; ++turn) cell = {outlines[shape].side - 1 - cell.y, cell.x};
    cell += corner;
  }
  return placed;
}

Result<Well> Well::load(const MapGrid& grid) {
  constexpr i32 entry_rows = 4;
  Well well(grid.size);
  for (const Point cell : grid.find_all('x')) {
    if (cell.y < entry_rows)
      return grid.error_at(cell, "the top four rows must be empty, for pieces to enter");
    well.put(cell, Block::rubble);
    if (well.is_full(cell.y)) return grid.error_at(cell, "this row is already full: leave a gap in it");
  }
  return well;
}

bool Well::is_full(i32 row) const {
  for (i32 x = 0; x < size_.width; ++x) {
    if (!is_solid({x, row})) return false;
  }
  return true;
}

i32 Well::top_row() const {
  for (const Point cell : cells_of(size_)) {
    if (blocks_[cell] != Block::none) return cell.y;
  }
  return size_.height;
}

Piece Well::entering(i32 shape) const {
  return {shape, 0, {(size_.width - outlines[shape].side) / 2, -outlines[shape].cells[0].y}};
}

bool Well::fits(const Piece& piece) const {
  return std::ranges::none_of(piece.cells(), [&](Point cell) { return is_solid(cell); });
}

Piece Well::dropped(Piece piece) const {
  while (fits(piece.moved({0, 1}))) ++piece.corner.y;
  return piece;
}

std::optional<Piece> Well::turned(const Piece& piece, bool may_climb) const {
  const i32 longest_kick = piece.block() == Block::bar ? 2 : 1;
  for (const Point kick : kicks) {
    if (std::max(abs(kick.x), abs(kick.y)) > longest_kick || (kick.y < 0 && !may_climb)) continue;
    if (const Piece tried{piece.shape, (piece.turns + 1) % 4, piece.corner + kick}; fits(tried)) return tried;
  }
  return std::nullopt;
}

bool Well::lock(const Piece& piece) {
  bool inside = true;
  for (const Point cell : piece.cells()) {
    if (cell.y >= 0) put(cell, piece.block());
    inside = inside && cell.y >= 0;
  }
  return inside;
}

i32 Well::count_full_rows() const {
  i32 count = 0;
  for (i32 row = 0; row < size_.height; ++row) count += is_full(row) ? 1 : 0;
  return count;
}

void Well::remove_full_rows() {
  i32 from = size_.height - 1;
  for (i32 to = from; to >= 0; --to, --from) {
    while (is_full(from)) --from;
    for (i32 x = 0; from != to && x < size_.width; ++x) put({x, to}, blocks_.get({x, from}));
  }
}

bool Well::raise(i32 gap) {
  bool inside = true;
  for (const Point cell : cells_of(size_)) {
    inside = inside && (cell.y > 0 || !is_solid(cell));
    const Block fresh = cell.x == gap ? Block::none : Block::rubble;
    put(cell, cell.y + 1 < size_.height ? blocks_[cell + Point{0, 1}] : fresh);
  }
  return inside;
}

}  // namespace tickade
