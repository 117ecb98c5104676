// A picture that shows what a game is like, found by letting its bots play.
#pragma once

#include "engine/game/run.hpp"

namespace tickade {

// Lets the bots play, but stops short of the end, where there is least to see. True if play went on with no
// death or new level, so that no pause is showing.
bool play_ahead(Run& run, i32 seconds);

// Draws the busiest moment of the next half minute, leaving out pauses and a match's opening.
void draw_poster(Run& run, DrawList& list);

}  // namespace tickade
