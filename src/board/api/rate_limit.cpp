#include "board/api/rate_limit.hpp"

#include <algorithm>

namespace tickade::board {

bool RateLimit::allows(const std::string& key, Instant now, i32 cost) {
  constexpr std::size_t most_keys = 100'000;
  if (full_at_.size() >= most_keys) {
    std::erase_if(full_at_, [&](const auto& bucket) { return bucket.second <= now; });
    if (full_at_.size() >= most_keys / 2) full_at_.clear();
  }
  Instant& full_at = full_at_[key];
  full_at = std::clamp(full_at, now, now + window_);  // the clock may have been set back
  if (full_at + cost * interval_ > now + window_) return false;
  full_at += cost * interval_;
  return true;
}

}  // namespace tickade::board
