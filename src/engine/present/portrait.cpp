#include "engine/present/portrait.hpp"

#include <algorithm>

#include "engine/game/contract.hpp"

namespace tickade {
namespace {

// The least box that holds every drawn point, or one empty point.
Box bounds_of(Size size, auto is_drawn) {
  Point least{size.width, size.height};
  Point most;
  for (const Point at : cells_of(size)) {
    if (!is_drawn(at)) continue;
    least = {std::min(least.x, at.x), std::min(least.y, at.y)};
    most = {std::max(most.x, at.x), std::max(most.y, at.y)};
  }
  if (least.x > most.x) return {0, 0, 1, 1};
  return {least.x, least.y, most.x - least.x + 1, most.y - least.y + 1};
}

}  // namespace

PortraitPixels portrait_in_pixels(const DrawList& portrait) {
  PixelPicture whole;
  rasterise(portrait, whole);
  const Box box = bounds_of(
      whole.size, [&](Point at) { return portrait_box.contains(at) && whole[at] != portrait.background; });
  PortraitPixels cut{.size = {box.width, box.height}, .background = whole.palette[portrait.background]};
  for (const Point at : cells_of(cut.size)) cut.colours.push_back(whole.palette[whole[box.corner() + at]]);
  return cut;
}

CellPicture portrait_in_cells(const DrawList& portrait, CellStyle style) {
  CellPicture picture = rasterise(portrait, style);
  const Box box = bounds_of(picture.size, [&](Point at) {
    const bool labelled =
        std::ranges::count(picture.labels, at.y, [](const Label& label) { return label.at.y; }) > 0;
    const bool in_status_line = at.y < style.scale;
    return !in_status_line &&
           (labelled || picture[at].glyph != U' ' || picture[at].paper != portrait.background);
  });
  picture.cells.resize(picture.size.index({0, box.bottom()}));
  picture.cells.erase(picture.cells.begin(), picture.cells.begin() + picture.size.index({0, box.y}));
  picture.size.height = box.height;
  for (Label& label : picture.labels) label.at.y -= box.y;
  return picture;
}

}  // namespace tickade
