#include "engine/replay/playback.hpp"

#include <algorithm>

namespace tickade {
namespace {

bool is_notable(const Event& event) {
  using enum EventKind;
  return std::ranges::count(std::array{bonus, power, miss, die, win, level, clear}, event.kind) > 0;
}

}  // namespace

Playback::Playback(const Replay& replay, const Run& run) : run_(run.clone()) {
  run_->restart(replay.setup.seed);
  run_->save(snapshots_.emplace_back());
  for (const Stretch& stretch : replay.inputs.stretches()) {
    for (i32 left = stretch.ticks; left > 0 && !run_->over(); --left) {
      run_->step(masks_.emplace_back(stretch.masks));
      const auto events = run_->events();
      if (const auto event = std::ranges::find_if(events, is_notable); event != events.end()) {
        marks_.push_back({tick(), event->kind});
      }
      if (tick() % snapshot_every == 0) run_->save(snapshots_.emplace_back());
    }
  }
  run_->restore(snapshots_.front());
}

void Playback::seek(i32 tick) {
  tick = std::clamp(tick, 0, length());
  // From before the tick, never from the tick itself: a snapshot holds no events.
  const i32 nearest = std::max(tick - 1, 0) / snapshot_every;
  if (tick < run_->ticks() || nearest * snapshot_every > run_->ticks()) run_->restore(snapshots_[nearest]);
  while (run_->ticks() < tick) run_->step(masks_[run_->ticks()]);
}

}  // namespace tickade
