#pragma once

#include <chrono>

#include "engine/base/ints.hpp"

namespace tickade::cli {

// A bar on standard error, if that is a terminal and the work has proved to be long.
class ProgressLine {
 public:
  explicit ProgressLine(i32 total);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { erase(); }

  void advance();
  // Before anything else is printed.
  void erase();

 private:
  std::chrono::steady_clock::time_point quiet_until_;
  i32 total_;
  i32 done_ = 0;
  std::size_t shown_ = 0;  // columns
};

}  // namespace tickade::cli
