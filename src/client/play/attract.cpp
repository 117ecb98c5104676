#include "client/play/attract.hpp"

#include <algorithm>

#include "engine/present/poster.hpp"

namespace tickade {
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

}  // namespace tickade
