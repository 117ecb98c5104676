#include "client/play/attract.hpp"

#include <algorithm>

namespace tickade {
namespace {

constexpr i32 poster_samples = 10;
constexpr i32 sample_seconds = 3;
constexpr i32 opening_seconds = 10;  // of a match, in which the players are still by their starts

// Stops short of the end, where there is least to see. True if play went on with no death or new level,
// so that no pause is showing.
bool play_ahead(Run& run, i32 seconds) {
  Snapshot earlier;
  bool unbroken = true;
  for (i32 played = 0; played < seconds; ++played) {
    run.save(earlier);
    for (i32 tick = 0; tick < run.info().hz; ++tick) {
      run.step(run.bots());
      for (const Event& event : run.events()) {
        if (event.kind == EventKind::die || event.kind == EventKind::level) unbroken = false;
      }
    }
    if (run.over()) {
      run.restore(earlier);
      return false;
    }
  }
  return unbroken;
}

}  // namespace

void Attract::show(const Game& game, const Setup& setup) {
  if (setup.game == setup_.game && setup.map == setup_.map && setup.param == setup_.param) return;
  setup_ = setup;
  auto run = game.start(setup);
  run_ = run ? *std::move(run) : nullptr;
  if (run_) play_ahead(*run_, 12);
  pacer_ = Pacer(game.info().hz);
  effects_ = {};
  ticks_since_end_ = 0;
}

void Attract::advance(Micros elapsed) {
  if (!run_) return;
  effects_.advance(elapsed);
  for (i32 due = pacer_.ticks_in(std::min(elapsed, Pacer::most_catch_up)); due > 0; --due) {
    if (!run_->over()) {
      run_->step(run_->bots());
      effects_.note(run_->events());
    } else if (++ticks_since_end_ == 2 * run_->info().hz) {
      ticks_since_end_ = 0;
      run_->restart(run_->progress().seed + 1);
    }
  }
}

bool Attract::draw(DrawList& list, Motion motion) const {
  if (!run_) return false;
  run_->render(list);
  effects_.draw(list, motion);
  return true;
}

void draw_poster(Run& run, DrawList& list) {
  if (run.info().kind == Kind::versus) play_ahead(run, opening_seconds);
  run.render(list);
  std::size_t busiest = 0;
  DrawList moment;
  for (i32 sample = 0; sample < poster_samples; ++sample) {
    if (!play_ahead(run, sample_seconds)) continue;
    run.render(moment);
    if (moment.commands.size() < busiest) continue;
    busiest = moment.commands.size();
    std::swap(list, moment);
  }
}

}  // namespace tickade
