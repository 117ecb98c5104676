#include "apps/server/board_threads.hpp"

#include <algorithm>

namespace tickade::server {
namespace {

constexpr i64 most_waiting = 8192;
constexpr std::size_t largest_group = 128;  // its first request waits for its last
constexpr std::chrono::seconds probe_interval(1);

}  // namespace

BoardThreads::BoardThreads(board::Board& board, Clock clock)
    : board_(board), clock_(std::move(clock)), queues_(board.workers()) {
  for (i32 worker = 0; worker < board.workers(); ++worker) {
    threads_.emplace_back([this, worker](const std::stop_token& stop) { work(worker, stop); });
  }
}

void BoardThreads::ask(api::Request request, Answer answer) {
  std::unique_lock lock(mutex_);
  if (waiting_ == most_waiting) {
    lock.unlock();
    return answer(board::failure(503, api::error::unavailable, "the board is too busy; ask again later"));
  }
  Queue& queue = queue_for(request);
  queue.jobs.push_back({{std::move(request), clock_()}, std::move(answer)});
  ++waiting_;
  lock.unlock();
  queue.arrived.notify_one();
}

i64 BoardThreads::waiting() {
  const std::scoped_lock lock(mutex_);
  return waiting_;
}

// A device keeps to one worker, which has its run in memory.
BoardThreads::Queue& BoardThreads::queue_for(const api::Request& request) {
  return queues_[(request.token.empty() ? turn_++ : std::hash<std::string>()(request.token)) %
                 queues_.size()];
}

void BoardThreads::work(i32 worker, const std::stop_token& stop) {
  Queue& queue = queues_[worker];
  auto next_probe = std::chrono::steady_clock::now();
  while (!stop.stop_requested()) {
    std::unique_lock lock(mutex_);
    queue.arrived.wait_for(lock, stop, probe_interval, [&] { return !queue.jobs.empty(); });
    std::vector<Job> jobs;
    for (; !queue.jobs.empty() && jobs.size() < largest_group; queue.jobs.pop_front()) {
      jobs.push_back(std::move(queue.jobs.front()));
    }
    waiting_ -= count_of(jobs);
    lock.unlock();

    if (!jobs.empty()) serve(worker, std::move(jobs));
    // A proxy sends nothing to a server that is unhealthy, so only the server can find that it is well again.
    if (const auto now = std::chrono::steady_clock::now(); worker == 0 && !store_up_ && now >= next_probe) {
      next_probe = now + probe_interval;
      store_up_ = static_cast<bool>(board_.probe());
    }
  }
}

void BoardThreads::serve(i32 worker, std::vector<Job> jobs) {
  std::vector<board::Arrival> requests(jobs.size());
  std::ranges::transform(jobs, requests.begin(), [](Job& job) { return std::move(job.arrival); });
  std::vector<api::Reply> replies = board_.handle_all(requests, clock_(), worker);
  if (std::ranges::count(replies, 503, &api::Reply::status) > 0) store_up_ = false;
  for (std::size_t index = 0; index < jobs.size(); ++index) jobs[index].answer(std::move(replies[index]));
}

}  // namespace tickade::server
