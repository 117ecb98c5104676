// A fault that shows over any screen for a while, such as a full disk.
#pragma once

#include <algorithm>
#include <string>

#include "engine/base/micros.hpp"

namespace tickade {

class Notices {
 public:
  static constexpr Micros shown_for = 15 * second;

  // In place of any other.
  void show(std::string notice) {
    current_ = std::move(notice);
    age_ = 0;
  }

  void advance(Micros elapsed) {
    // A stall or a hidden tab must not use up the time in which it could be read.
    age_ += std::min(elapsed, second);
    if (age_ > shown_for) current_.clear();
  }

  const std::string& current() const { return current_; }

 private:
  std::string current_;
  Micros age_ = 0;
};

}  // namespace tickade
