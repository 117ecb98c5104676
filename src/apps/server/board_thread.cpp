#include "apps/server/board_thread.hpp"

#include <algorithm>

namespace tickade::server {
namespace {

constexpr std::size_t longest_queue = 8192;
constexpr std::size_t largest_group = 128;  // its first request waits for its last
constexpr std::chrono::seconds probe_interval(1);

}  // namespace

BoardThread::BoardThread(board::Board& board, Clock clock)
    : board_(board), clock_(std::move(clock)), thread_([this](const std::stop_token& stop) { work(stop); }) {}

void BoardThread::ask(api::Request request, Answer answer) {
  std::unique_lock lock(mutex_);
  const bool has_room = queue_.size() < longest_queue;
  if (has_room) queue_.push_back({std::move(request), std::exchange(answer, nullptr)});
  lock.unlock();
  if (has_room) return arrived_.notify_one();
  answer(board::failure(503, api::error::unavailable, "the board is too busy; ask again later"));
}

i64 BoardThread::waiting() {
  const std::scoped_lock lock(mutex_);
  return count_of(queue_);
}

void BoardThread::work(const std::stop_token& stop) {
  auto next_probe = std::chrono::steady_clock::now();
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    arrived_.wait_for(lock, stop, probe_interval, [&] { return !queue_.empty(); });
    std::vector<Job> jobs;
    for (; !queue_.empty() && jobs.size() < largest_group; queue_.pop_front()) {
      jobs.push_back(std::move(queue_.front()));
    }
    lock.unlock();

    if (!jobs.empty()) serve(std::move(jobs));
    // A proxy sends nothing to a server that is unhealthy, so only the server can find that it is well again.
    if (const auto now = std::chrono::steady_clock::now(); !store_up_ && now >= next_probe) {
      next_probe = now + probe_interval;
      store_up_ = static_cast<bool>(board_.probe());
    }
  }
}

void BoardThread::serve(std::vector<Job> jobs) {
  std::vector<api::Request> requests(jobs.size());
  std::ranges::transform(jobs, requests.begin(), [](Job& job) { return std::move(job.request); });
  std::vector<api::Reply> replies = board_.handle_all(requests, clock_());
  if (std::ranges::count(replies, 503, &api::Reply::status) > 0) store_up_ = false;
  for (std::size_t index = 0; index < jobs.size(); ++index) jobs[index].answer(std::move(replies[index]));
}

}  // namespace tickade::server
