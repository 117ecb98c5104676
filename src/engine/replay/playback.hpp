// A replay that can be wound to any tick. Snapshots along the way make every seek short.
#pragma once

#include <memory>
#include <vector>

#include "engine/replay/replay.hpp"

namespace tickade {

class Playback {
 public:
  struct Mark {
    i32 tick = 0;
    EventKind kind = EventKind::eat;
  };

  // Plays it through once. `run` is of the replay's setup, at any tick.
  Playback(const Replay& replay, const Run& run);

  const Run& run() const { return *run_; }
  i32 tick() const { return run_->ticks(); }
  i32 length() const { return count_of(masks_); }
  // The events that tell a run's story, in order, at most one a tick.
  const std::vector<Mark>& marks() const { return marks_; }

  // Leaves the run as straight play would, with that tick's events. Stops at either end.
  void seek(i32 tick);

 private:
  static constexpr i32 snapshot_every = 512;

  std::unique_ptr<Run> run_;
  std::vector<Masks> masks_;
  std::vector<Snapshot> snapshots_;
  std::vector<Mark> marks_;
};

}  // namespace tickade
