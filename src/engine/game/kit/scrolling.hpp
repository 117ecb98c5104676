// A window on a world larger than the screen.
#pragma once

#include <algorithm>

#include "engine/draw/canvas.hpp"
#include "engine/game/kit/callback.hpp"

namespace tickade {

// Calls `draw(canvas, seen)` with a camera that keeps `focus` in the middle of `window`, as far as the
// world's edges allow. It is called twice: pixels scroll smoothly, and a terminal by whole cells, or what
// stands still would jitter against its neighbours. `seen` is the part of the world in the window.
inline void draw_scrolled(Canvas canvas, Box window, Box world, Point focus,
                          Callback<void, Canvas, Box> draw) {
  const auto first_seen = [](i32 middle, i32 length, i32 first, i32 whole) {
    if (whole <= length) return first + (whole - length) / 2;
    return std::clamp(middle - length / 2, first, first + whole - length);
  };
  const Point smooth{first_seen(focus.x, window.width, world.x, world.width),
                     first_seen(focus.y, window.height, world.y, world.height)};
  const Point stepped{round_div(smooth.x, dot_units) * dot_units, round_div(smooth.y, tile) * tile};
  // The last camera is the one by which the client places sparks.
  for (const Detail detail : {Detail::coarse, Detail::fine}) {
    if (!canvas.only(detail).shown()) continue;
    const Point corner = detail == Detail::fine ? smooth : stepped;
    draw(canvas.only(detail).camera(corner - window.corner()),
         Box{corner.x, corner.y, window.width, window.height});
  }
}

// Calls `visit(cell)` for each cell, `side` units square, that is in sight.
void each_cell_seen(Box seen, i32 side, auto visit) {
  const Point first{floor_div(seen.x, side), floor_div(seen.y, side)};
  const Size count{ceil_div(seen.right(), side) - first.x, ceil_div(seen.bottom(), side) - first.y};
  for (const Point offset : cells_of(count)) visit(first + offset);
}

}  // namespace tickade
