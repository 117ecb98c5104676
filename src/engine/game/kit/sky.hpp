// Scenery for games set at night or in space.
#pragma once

#include "engine/draw/canvas.hpp"

namespace tickade {

// Faint, twinkling specks, the same in every run. They are decor, so no terminal takes them for things.
void draw_starfield(const Canvas& canvas, Box area, i32 ticks);

}  // namespace tickade
