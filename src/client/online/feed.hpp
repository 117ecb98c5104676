// One of the board's answers, kept fresh while a screen shows it.
#pragma once

#include <memory>

#include "client/online/board_link.hpp"
#include "client/play/time.hpp"

namespace tickade {

template <class Message>
class Feed {
 public:
  static constexpr Micros reload_every = 5 * second;

  // Loads the path at once if it is another than the last, and again every few seconds.
  void follow(BoardLink& link, const std::string& path, Micros elapsed) {
    since_load_ += elapsed;
    if (state_->loading || (path == path_ && since_load_ < reload_every)) return;
    path_ = path;
    since_load_ = 0;
    state_->loading = true;
    link.call<Message>("GET", path, "", [state = state_](const Response<Message>& response) {
      state->loading = false;
      state->failure = response.failure;
      if (response.message) state->message = response.message;
    });
  }

  void expire() { since_load_ = reload_every; }

  // The last that came, which outlasts a fault.
  const std::optional<Message>& latest() const { return state_->message; }
  const api::Failure& failure() const { return state_->failure; }

 private:
  // Shared with a request on its way, which may outlive the screen.
  struct State {
    std::optional<Message> message;
    api::Failure failure;
    bool loading = false;
  };

  std::shared_ptr<State> state_ = std::make_shared<State>();
  std::string path_;
  Micros since_load_ = 0;
};

}  // namespace tickade
