#include "board/attempts/live_runs.hpp"

namespace tickade::board {

std::unique_ptr<Run> LiveRuns::take(const Attempt& attempt, const Challenge& challenge) {
  std::unique_ptr<Run> run;
  if (const auto place = places_.extract(attempt.id)) {
    run = std::move(place.mapped()->second);
    runs_.erase(place.mapped());
  }
  if (!run || run->ticks() > attempt.ticks) run = fresh(challenge);
  // Logs only grow, so a run that another process has taken further needs only the rest.
  if (run->ticks() < attempt.ticks) store_.log(attempt.id, run->ticks(), attempt.ticks).play(*run);
  return run;
}

void LiveRuns::keep(i64 attempt, std::unique_ptr<Run> run) {
  places_[attempt] = runs_.emplace(runs_.end(), attempt, std::move(run));
  if (runs_.size() <= most_) return;
  places_.erase(runs_.front().first);
  runs_.pop_front();
}

void LiveRuns::clear() {
  places_.clear();
  runs_.clear();
  model_.reset();
}

std::unique_ptr<Run> LiveRuns::fresh(const Challenge& challenge) {
  if (!model_ || model_day_ != challenge.day) {
    auto started = games_.start(challenge.setup);
    if (!started) throw std::runtime_error(started.error().cause);
    model_ = *std::move(started);
    model_day_ = challenge.day;
  }
  return model_->clone();
}

}  // namespace tickade::board
