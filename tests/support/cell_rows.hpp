#pragma once

#include <string>
#include <vector>

#include "engine/base/unicode.hpp"
#include "engine/draw/cells.hpp"

namespace tickade {

// A picture's glyphs, without its labels or colours.
inline std::vector<std::string> rows_of(const CellPicture& picture) {
  std::vector<std::string> rows(picture.size.height);
  for (const Point at : cells_of(picture.size)) append_character(rows[at.y], picture[at].glyph);
  return rows;
}

}  // namespace tickade
