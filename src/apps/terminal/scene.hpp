// A view with its picture in cells: all that decides what a terminal of a given size shows.
#pragma once

#include "apps/terminal/abilities.hpp"
#include "apps/typeset/cell_buffer.hpp"
#include "client/view/view.hpp"

namespace tickade::terminal {

struct Scene {
  std::optional<Page> page;
  Stage stage;
  std::optional<CellPicture> picture;
  std::string notice;
  std::vector<CellPicture> portraits;  // of the page

  static Scene of(const View& view, Size area, Abilities abilities);

  typeset::CellBuffer draw(Size area, Abilities abilities) const;

  friend bool operator==(const Scene&, const Scene&) = default;
};

}  // namespace tickade::terminal
