// A load generator for a server on loopback: one thread, and one request at a time on each connection.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/protocol/api.hpp"

namespace tickade::bench {

using Steady = std::chrono::steady_clock;

template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().cause);
  return *std::move(result);
}

struct Shot {
  std::string bytes;
  // Its latency counts from here, even if it could only be sent later, so that a stall is not hidden.
  Steady::time_point due = Steady::now();
};

// A connection's next request, given the body of the reply to its last. Nothing ends that connection.
using Script = std::function<std::optional<Shot>(i32 connection, std::string_view reply)>;

struct Measure {
  double seconds = 0;
  std::vector<double> latencies_ms;  // in order of size

  double rate() const { return count_of(latencies_ms) / seconds; }
  double percentile(i32 percent) const { return latencies_ms.at((latencies_ms.size() - 1) * percent / 100); }
};

// Throws at the first reply that is not ok, and if the script has not ended in half an hour.
Measure drive(u16 port, i32 connections, const Script& script);

std::string http_bytes(const api::Request& request);

}  // namespace tickade::bench
