// A game's portrait of the player, the danger or the prize, with the empty space around it cut away.
#pragma once

#include "engine/draw/cells.hpp"
#include "engine/draw/pixels.hpp"

namespace tickade {

struct PortraitPixels {
  Size size;
  std::vector<Rgb> colours;  // in reading order
  Rgb background;
};

PortraitPixels portrait_in_pixels(const DrawList& portrait);
// Only the rows are cut, so that three portraits keep to their columns.
CellPicture portrait_in_cells(const DrawList& portrait, CellStyle style);

}  // namespace tickade
