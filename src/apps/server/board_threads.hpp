// Runs the board off the network's thread, with a thread and a queue for each of its workers. Requests that
// queue up while a worker is busy are answered as one group.
#pragma once

#include <atomic>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "board/board.hpp"

namespace tickade::server {

using Clock = std::function<board::Instant()>;

class BoardThreads {
 public:
  using Answer = std::function<void(api::Reply)>;

  BoardThreads(board::Board& board, Clock clock);

  // `answer` is called once, on any thread.
  void ask(api::Request request, Answer answer);

  i64 waiting();
  bool store_up() const { return store_up_; }

 private:
  struct Job {
    board::Arrival arrival;
    Answer answer;
  };

  struct Queue {
    std::deque<Job> jobs;
    std::condition_variable_any arrived;
  };

  Queue& queue_for(const api::Request& request);
  void work(i32 worker, const std::stop_token& stop);
  void serve(i32 worker, std::vector<Job> jobs);

  board::Board& board_;
  Clock clock_;
  std::mutex mutex_;
  std::vector<Queue> queues_;
  i64 waiting_ = 0;
  std::size_t turn_ = 0;
  std::atomic<bool> store_up_ = true;
  std::vector<std::jthread> threads_;  // last, so that they stop first
};

}  // namespace tickade::server
