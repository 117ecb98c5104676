#include "apps/native/services.hpp"

#include "engine/base/overloaded.hpp"

namespace tickade::native {

void Services::exchange(Cabinet& cabinet) {
  std::vector<std::pair<i32, Answer>> ready;
  {
    const std::scoped_lock lock(mutex_);
    ready.swap(answers_);
  }
  for (const auto& [request, reply] : ready) cabinet.answer(request, reply);
  unanswered_ -= count_of(ready);

  for (Request& request : cabinet.take_requests()) {
    ++unanswered_;
    if (const auto* wanted = std::get_if<request::Copy>(&request.what)) {
      finish(request.id, {copy && copy(wanted->text) ? answer::done : answer::failed});
      continue;
    }
    Lane& lane = std::holds_alternative<api::Request>(request.what) ? board_lane_ : files_lane_;
    lane.add([this, taken = std::move(request)] { finish(taken.id, serve(taken)); });
  }
}

void Services::drain(Cabinet& cabinet) {
  for (exchange(cabinet); unanswered_ > 0; exchange(cabinet)) {
    std::unique_lock lock(mutex_);
    answered_.wait(lock, [&] { return !answers_.empty(); });
  }
}

Answer Services::serve(const Request& request) {
  try {
    return std::visit(Overloaded{[&](const api::Request& call) { return board_->send(call); },
                                 [](const request::Copy&) { return Answer{}; },
                                 [](const request::PickFile&) { return Answer{}; },
                                 [&](const auto& storage) { return files_.serve(storage); }},
                      request.what);
  } catch (const std::exception& fault) {
    return {answer::failed, fault.what()};
  }
}

void Services::finish(i32 request, Answer answer) {
  {
    const std::scoped_lock lock(mutex_);
    answers_.emplace_back(request, std::move(answer));
  }
  answered_.notify_one();
  wake_();
}

}  // namespace tickade::native
