// The board, off the network's thread. Whatever queues up during one commit shares the next.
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

class BoardThread {
 public:
  using Answer = std::function<void(api::Reply)>;

  BoardThread(board::Board& board, Clock clock);

  // `answer` is called once, on any thread.
  void ask(api::Request request, Answer answer);

  i64 waiting();
  bool store_up() const { return store_up_; }

 private:
  struct Job {
    api::Request request;
    Answer answer;
  };

  void work(const std::stop_token& stop);
  void serve(std::vector<Job> jobs);

  board::Board& board_;
  Clock clock_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<Job> queue_;
  std::atomic<bool> store_up_ = true;
  std::jthread thread_;  // last, so that it stops first
};

}  // namespace tickade::server
