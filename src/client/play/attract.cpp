#include "client/play/attract.hpp"

#include <algorithm>

#include "engine/present/poster.hpp"

namespace tickade {
void Attract::show(ViewWriter& view, const Game& game, Setup setup) {
  setup.seed = seed_;
  if (setup.game != setup_.game || setup.map != setup_.map || setup.param != setup_.param)
    start(game, std::move(setup));
  if (!run_) return;
  DrawList& picture = view.add_picture();
  run_->render(picture);
  effects_.draw(picture, preferences_.motion());
  moving_ = preferences_.motion() != Motion::reduced;
}

void Attract::start(const Game& game, Setup setup) {
  setup_ = std::move(setup);
  auto run = game.start(setup_);
  run_ = run ? *std::move(run) : nullptr;
  if (run_) play_ahead(*run_, 12);
  pacer_ = Pacer(game.info().hz);
  effects_ = {};
  ticks_since_end_ = 0;
}

void Attract::advance(Micros elapsed) {
  if (!moving_) return;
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

Micros Attract::quiet_for() const {
  // Thirty frames a second are plenty for a picture that nobody is playing.
  return moving_ ? std::max(pacer_.until_next_tick(), second / 30) : second;
}

}  // namespace tickade
