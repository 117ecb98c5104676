// A replay's sound, a tick at a time. Tick t fills the time from (t - 1) / hz to t / hz.
#pragma once

#include <span>
#include <vector>

#include "engine/replay/replay.hpp"
#include "engine/sound/mixer.hpp"
#include "engine/sound/song_choice.hpp"

namespace tickade::exporter {

class Soundtrack {
 public:
  // `run` is the replay's, at tick 0. These three outlive this. `song` has been checked, and
  // if it has no name, the replay chooses.
  Soundtrack(const Replay& replay, Run& run, Files content, const SongChoice& song = {});

  i32 tick_samples() const { return count_of(samples_); }
  // Good until the next call. After the last tick the music stops, and the effects ring out.
  std::span<const i16> next_tick();

 private:
  Run& run_;
  std::span<const Stretch> unplayed_;
  i32 played_of_stretch_ = 0;
  Mixer mixer_;
  std::vector<i16> samples_;
};

}  // namespace tickade::exporter
