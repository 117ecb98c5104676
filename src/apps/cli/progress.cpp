#include "apps/cli/progress.hpp"

#include "apps/native/descriptor.hpp"
#include "engine/base/text.hpp"

namespace tickade::cli {

ProgressLine::ProgressLine(i32 total)
    : quiet_until_(std::chrono::steady_clock::now() + std::chrono::milliseconds(500)), total_(total) {}

void ProgressLine::advance() {
  ++done_;
  if (std::chrono::steady_clock::now() < quiet_until_ || ::isatty(STDERR_FILENO) == 0) return;
  const std::string count = concat(done_, "/", total_);
  native::write_all(STDERR_FILENO, "\r" + count);
  shown_ = count.size();
}

void ProgressLine::erase() {
  if (shown_ > 0) native::write_all(STDERR_FILENO, concat("\r", std::string(shown_, ' '), "\r"));
  shown_ = 0;
}

}  // namespace tickade::cli
