// Counts in Prometheus's text format. Labels come from fixed sets, so no client can make them grow.
#pragma once

#include <array>
#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "engine/base/ints.hpp"

namespace tickade::server {

struct Gauges {
  i64 connections = 0;
  i64 waiting = 0;  // for the board
  std::optional<std::string> board_fault;
  i64 rooms = 0;
};

class Metrics {
 public:
  // The views must outlive it.
  void count(std::string_view method, std::string_view route, i32 status, std::chrono::microseconds took);
  void count_desync() { ++desyncs_; }
  std::string text(const Gauges& gauges) const;

 private:
  static constexpr auto bucket_ends = std::to_array<i64>({1, 5, 10, 25, 50, 100, 250, 1000, 5000});  // in ms

  std::map<std::tuple<std::string_view, std::string_view, i32>, i64> requests_;
  std::array<i64, bucket_ends.size()> within_{};
  i64 total_ = 0;
  i64 desyncs_ = 0;
  std::chrono::microseconds time_{};
};

}  // namespace tickade::server
