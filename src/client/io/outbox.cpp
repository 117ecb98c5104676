#include "client/io/outbox.hpp"

#include <algorithm>

namespace tickade {

void Outbox::send(decltype(IoRequest::what) what, Then then) {
  unsent_.push_back({++last_id_, std::move(what)});
  waiting_.emplace_back(last_id_, std::move(then));
}

void Outbox::answer(i32 id, const IoReply& answer) {
  const auto waiting = std::ranges::find(waiting_, id, &std::pair<i32, Then>::first);
  if (waiting == waiting_.end()) return;
  const Then then = waiting->second;
  if (answer.status != io::more) waiting_.erase(waiting);
  then(answer);
}

}  // namespace tickade
