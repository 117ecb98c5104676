// Requests on their way to the front end, each with what to do about its answer.
#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "client/io/requests.hpp"

namespace tickade {

class Outbox {
 public:
  using Then = std::function<void(const IoReply&)>;

  void send(decltype(IoRequest::what) what, Then then);
  std::vector<IoRequest> take() { return std::exchange(unsent_, {}); }
  void answer(i32 id, const IoReply& answer);

 private:
  std::vector<IoRequest> unsent_;
  std::vector<std::pair<i32, Then>> waiting_;
  i32 last_id_ = 0;
};

}  // namespace tickade
