// Requests on their way to the front end, each with what to do about its answer.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "client/io/requests.hpp"

namespace tickade {

class Outbox {
 public:
  using Then = std::function<void(const Answer&)>;

  void send(decltype(Request::what) what, Then then);
  std::vector<Request> take() { return std::exchange(unsent_, {}); }
  void answer(i32 id, const Answer& answer);

 private:
  std::vector<Request> unsent_;
  std::vector<std::pair<i32, Then>> waiting_;
  i32 last_id_ = 0;
};

}  // namespace tickade
