// The top row, alike in every game: the score on the left, and pictures in place of words.
#pragma once

#include "engine/draw/canvas.hpp"

namespace tickade::status {

void score(Canvas canvas, i32 points);
// In the middle, one or the other: short text, or a flag and the number of the level, which counts from 0.
void middle(Canvas canvas, std::string_view text, Colour colour = colour::silver);
void level(Canvas canvas, i32 index);
// On the right, one or the other: a heart a life, or a bar that is `value / most` full.
void lives(Canvas canvas, i32 count);
void gauge(Canvas canvas, i32 value, i32 most, Colour colour);

// The score, the level and the lives.
void standard(Canvas canvas, i32 points, i32 level_index, i32 life_count);

}  // namespace tickade::status
