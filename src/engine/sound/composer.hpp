// From a song's recipe and a seed to every note of it.
#pragma once

#include <vector>

#include "engine/sound/song.hpp"

namespace tickade::sound {

// The tones that start on one step.
struct Step {
  Tone lead;
  Tone harmony;
  Tone bass;
  Tone drum;
};

struct Score {
  i32 tempo = 120;
  i32 swing = 0;
  std::vector<Step> steps;  // whole bars, played round and round

  // In samples from the start. `step` may be in a later round.
  i64 time_of(i64 step) const;
};

Score compose(const Song& song, u32 seed);

}  // namespace tickade::sound
