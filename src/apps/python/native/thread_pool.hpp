// Threads that share out the same numbered pieces of work, round after round.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <thread>
#include <vector>

#include <sys/types.h>

#include "engine/base/ints.hpp"

namespace tickade::learning {

inline constexpr std::size_t cache_line = 64;

// Each member starts on its own share, which keeps those pieces in its core's cache, and then helps the
// others. So a round never waits for a member that is asleep, or that a fork has left behind.
class ThreadPool {
 public:
  // Does the pieces from `first` up to `end`. Member 0 is whoever calls `run`.
  using Work = std::function<void(i32 member, i32 first, i32 end)>;

  ThreadPool(i32 members, i32 pieces, Work work);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  // Returns when every piece has been done once.
  void run();

 private:
  struct alignas(cache_line) Share {
    std::atomic<i32> next;
    i32 first = 0;
    i32 end = 0;
  };

  void serve(i32 member);
  void work_through(i32 member);
  void dismiss();

  Work work_;
  i32 pieces_;
  i32 handful_;  // pieces taken at a time
  std::vector<Share> shares_;
  pid_t process_;
  std::unique_ptr<std::vector<std::thread>> threads_ = std::make_unique<std::vector<std::thread>>();
  std::atomic<bool> dismissed_ = false;
  std::atomic<u32> round_ = 0;
  std::atomic<i32> undone_ = 0;
};

}  // namespace tickade::learning
