#include "client/io/outbox.hpp"

#include <algorithm>

namespace tickade {

void Outbox::send(decltype(Request::what) what, Then then) {
  unsent_.push_back({++last_id_, std::move(what)});
  waiting_.emplace_back(last_id_, std::move(then));
}

void Outbox::answer(i32 id, const Answer& answer) {
  const auto waiting = std::ranges::find(waiting_, id, &std::pair<i32, Then>::first);
  if (waiting == waiting_.end()) return;
  const Then then = waiting->second;
  if (answer.status != answer::more) waiting_.erase(waiting);
  then(answer);
}

}  // namespace tickade
