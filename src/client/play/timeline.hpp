#pragma once

#include "engine/replay/playback.hpp"

namespace tickade {

// Widens the picture by a strip on the right: the buttons that are down, then the run from top to
// bottom, marked with its events. Beside the picture it fits a terminal of 24 rows.
void draw_timeline(DrawList& list, const Playback& playback);

}  // namespace tickade
