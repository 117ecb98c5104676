#include "apps/cli/progress.hpp"

#include <algorithm>

#include "apps/native/descriptor.hpp"
#include "engine/base/text.hpp"

namespace tickade::cli {

ProgressLine::ProgressLine(i32 total)
    : quiet_until_(std::chrono::steady_clock::now() + std::chrono::milliseconds(500)), total_(total) {}

void ProgressLine::advance() {
  ++done_;
  if (std::chrono::steady_clock::now() < quiet_until_ || ::isatty(STDERR_FILENO) == 0) return;
  constexpr i32 width = 30;
  const auto filled = static_cast<i32>(i64{std::min(done_, total_)} * width / total_);
  const std::string count =
      concat("[", std::string(filled, '#'), std::string(width - filled, '.'), "] ", done_, "/", total_);
  quiet_until_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(50);
  native::write_all(STDERR_FILENO, "\r" + count);
  shown_ = count.size();
}

void ProgressLine::erase() {
  if (shown_ > 0) native::write_all(STDERR_FILENO, concat("\r", std::string(shown_, ' '), "\r"));
  shown_ = 0;
}

}  // namespace tickade::cli
