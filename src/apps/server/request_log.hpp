// Lines for a file descriptor. A reader that falls behind loses lines, and never holds up a player.
#pragma once

#include <string>
#include <string_view>

#include "engine/base/ints.hpp"

namespace tickade::server {

class RequestLog {
 public:
  // With -1 there is no log.
  explicit RequestLog(i32 descriptor) : descriptor_(descriptor) {}

  bool is_on() const { return descriptor_ >= 0; }
  void add(std::string_view line);
  // Writes what can be written without waiting.
  void flush();

 private:
  i32 descriptor_;
  std::string unwritten_;
  i64 dropped_ = 0;
};

}  // namespace tickade::server
