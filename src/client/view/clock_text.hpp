#pragma once

#include <string>

#include "engine/base/text.hpp"

namespace tickade {

// "3:07", or "11:03:07".
inline std::string clock_text(i64 seconds) {
  const std::string last = ":" + padded(seconds % 60, 2);
  if (seconds < 3600) return concat(seconds / 60, last);
  return concat(seconds / 3600, ":", padded(seconds / 60 % 60, 2), last);
}

}  // namespace tickade
