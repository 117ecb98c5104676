#include "apps/python/native/thread_pool.hpp"

#include <algorithm>
#include <chrono>

#include <unistd.h>

namespace tickade::learning {
namespace {

constexpr i32 handfuls_in_a_share = 16;
// Waking a thread takes longer than many a round, so it stays awake this long for the next.
constexpr std::chrono::microseconds patience{200};

}  // namespace

ThreadPool::ThreadPool(i32 members, i32 pieces, Work work)
    : work_(std::move(work)),
      pieces_(pieces),
      handful_(ceil_div(pieces, members * handfuls_in_a_share)),
      shares_(members),
      process_(getpid()) {
  for (i32 member = 0; member < members; ++member) {
    Share& share = shares_[member];
    share.first = pieces * member / members;
    share.next = share.end = pieces * (member + 1) / members;
  }
  try {
    for (i32 member = 1; member < members; ++member) threads_->emplace_back(&ThreadPool::serve, this, member);
  } catch (...) {
    dismiss();
    throw;
  }
}

ThreadPool::~ThreadPool() {
  if (getpid() == process_) {
    dismiss();
  } else {
    // After a fork these stand for threads that do not exist, and can be neither joined nor destroyed.
    [[maybe_unused]] const auto* abandoned = threads_.release();
  }
}

void ThreadPool::dismiss() {
  dismissed_ = true;
  ++round_;
  round_.notify_all();
  for (std::thread& thread : *threads_) thread.join();
}

void ThreadPool::run() {
  if (shares_.size() == 1) return work_(0, 0, pieces_);
  undone_ = pieces_;
  for (Share& share : shares_) share.next = share.first;
  ++round_;
  round_.notify_all();
  work_through(0);
  while (undone_ > 0) std::this_thread::yield();
}

void ThreadPool::serve(i32 member) {
  for (u32 seen = 0;;) {
    const auto bedtime = std::chrono::steady_clock::now() + patience;
    while (round_ == seen && std::chrono::steady_clock::now() < bedtime) std::this_thread::yield();
    round_.wait(seen);
    seen = round_;
    if (dismissed_) return;
    work_through(member);
  }
}

void ThreadPool::work_through(i32 member) {
  i32 done = 0;
  for (i32 turn = 0; turn < count_of(shares_); ++turn) {
    Share& share = shares_[(member + turn) % count_of(shares_)];
    for (i32 first = 0; (first = share.next.fetch_add(handful_)) < share.end;) {
      const i32 end = std::min(first + handful_, share.end);
      work_(member, first, end);
      done += end - first;
    }
  }
  undone_ -= done;
}

}  // namespace tickade::learning
