// Things that are placed by their middles or their feet, and face left or right.
#pragma once

#include "engine/draw/canvas.hpp"

namespace tickade {

// Left for a negative number, and otherwise right.
constexpr Direction side_of(i32 x) { return x < 0 ? Direction::left : Direction::right; }

// Whether two places are within `reach` of each other on both axes.
constexpr bool are_near(Point a, Point b, Point reach) {
  return abs(a.x - b.x) <= reach.x && abs(a.y - b.y) <= reach.y;
}

void draw_centred(const Canvas& canvas, const Sprite& sprite, Point centre, Pose pose = {});
void draw_standing(const Canvas& canvas, const Sprite& sprite, Point feet, Pose pose = {});

}  // namespace tickade
