#include "engine/draw/draw_list.hpp"

namespace tickade {

void DrawList::reset(Size new_screen) {
  screen = new_screen;
  background = colour::black;
  camera = {};
  palette = {};
  commands.clear();
  tiles.clear();
  points.clear();
  letters.clear();
}

}  // namespace tickade
