// The cell rasteriser: a frame as terminal characters.
#pragma once

#include <string>
#include <vector>

#include "engine/draw/draw_list.hpp"

namespace tickade {

struct CellStyle {
  bool unicode = true;
  bool colour = true;
  i32 scale = 1;      // 1 or 2
  i32 most_rows = 0;  // a higher picture scrolls to follow the avatar; 0 for no limit
};

struct Cell {
  char32_t glyph = U' ';  // always one column wide
  Colour ink;
  Colour paper;

  friend constexpr bool operator==(Cell, Cell) = default;
};

// Text stays text, and lies over the cells. Only the terminal knows how wide it is.
struct Label {
  Point at;  // the column edge that `align` refers to, and the row
  std::string text;
  Colour ink;
  Align align = Align::left;

  friend bool operator==(const Label&, const Label&) = default;
};

struct CellPicture {
  Size size;  // columns and rows
  Palette palette;
  std::vector<Cell> cells;  // in reading order
  std::vector<Label> labels;

  Cell operator[](Point at) const { return cells[size.index(at)]; }

  friend bool operator==(const CellPicture&, const CellPicture&) = default;
};

// The columns and rows that a screen of this many units takes.
constexpr Size cells_for(Size screen, i32 scale = 1) {
  return {ceil_div(screen.width, dot_units) * scale, ceil_div(screen.height, tile) * scale};
}

CellPicture rasterise(const DrawList& list, const CellStyle& style);

}  // namespace tickade
