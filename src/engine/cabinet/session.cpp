#include "engine/cabinet/session.hpp"

#include <algorithm>

namespace tickade {

Result<std::unique_ptr<Session>> Session::start(const Game& game, const Setup& setup,
                                                const InputLog& so_far) {
  auto run = game.start(setup);
  if (!run) return run.error();
  auto session = std::make_unique<Session>(game, setup, *std::move(run));
  so_far.play(*session->run_);
  session->log_ = so_far.slice(0, session->run_->ticks());
  return session;
}

Session::Session(const Game& game, Setup setup, std::unique_ptr<Run> run)
    : game_(game),
      setup_(std::move(setup)),
      run_(std::move(run)),
      feed_(game.info().controls),
      pacer_(game.info().hz) {}

void Session::key(const Key& key, const Bindings& bindings) {
  const auto action = bindings.action_of(key.code);
  const Mask button = action ? button_of(*action) : button::none;
  if (key.stroke == Key::Stroke::tap) return feed_.tap(button);
  if (button == button::none) return;

  const auto held = std::ranges::find(keys_down_, std::pair{key.code, button});
  if (key.stroke == Key::Stroke::up) {
    if (held != keys_down_.end()) keys_down_.erase(held);
    if (std::ranges::count(keys_down_, button, &std::pair<std::string, Mask>::second) == 0)
      feed_.release(button);
  } else if (held == keys_down_.end()) {
    // A repeat counts too: the key may have gone down before a pause.
    keys_down_.emplace_back(key.code, button);
    feed_.press(button);
  }
}

void Session::release_all() {
  keys_down_.clear();
  feed_.release(button::all);
}

void Session::advance(Micros elapsed, std::vector<EventKind>& heard) {
  effects_.advance(elapsed);
  for (i32 due = pacer_.ticks_in(elapsed); due > 0 && !run_->over(); --due) {
    Masks masks = feed_.next_tick();
    for (i32 rival = 1; rival < setup_.players; ++rival) masks.set(rival, run_->bot(rival));
    run_->step(masks);
    log_.append(masks);
    effects_.note(run_->events());
    for (const Event& event : run_->events()) heard.push_back(event.kind);
  }
  if (ghost_) ghost_->keep_up_with(*run_);
}

void Session::draw(DrawList& list, Motion motion) const {
  run_->render(list);
  effects_.draw(list, motion);
  if (ghost_) ghost_->draw(list, *run_);
}

}  // namespace tickade
