#include "apps/server/request_log.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include <poll.h>
#include <unistd.h>

#include "engine/base/text.hpp"

namespace tickade::server {

void RequestLog::add(std::string_view line) {
  constexpr std::size_t most_bytes = 1 << 20;
  if (unwritten_.size() >= most_bytes) {
    ++dropped_;
    return;
  }
  if (dropped_ > 0) unwritten_ += concat(std::exchange(dropped_, 0), " lines were dropped from this log\n");
  unwritten_.append(line) += '\n';
}

void RequestLog::flush() {
  std::string_view rest = unwritten_;
  // The descriptor is shared with the shell, so it must stay blocking. A pipe that is ready takes PIPE_BUF.
  for (pollfd ready{descriptor_, POLLOUT, 0};
       !rest.empty() && poll(&ready, 1, 0) == 1 && ready.revents == POLLOUT;) {
    const auto written = write(descriptor_, rest.data(), std::min<std::size_t>(rest.size(), PIPE_BUF));
    if (written <= 0) break;
    rest.remove_prefix(written);
  }
  unwritten_.erase(0, unwritten_.size() - rest.size());
}

}  // namespace tickade::server
