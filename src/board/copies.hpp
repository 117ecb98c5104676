// Tells a copied log from an honest one. People may take the same route, but not on the same ticks.
#pragma once

#include "engine/replay/input_log.hpp"

namespace tickade::board {

// Only so much of the start of each log is compared, which bounds the cost.
inline constexpr i32 compared_ticks = 3600;

class Presses {
 public:
  explicit Presses(const InputLog& log);

  // A short run says too little: two honest ones can be identical.
  bool can_tell() const;
  // Whether nearly all of the original's presses are here, whatever was added between or after them.
  bool copy(const Presses& original) const;

 private:
  std::vector<i32> presses_;  // each is a tick and a button, in order
  i32 ticks_ = 0;
};

}  // namespace tickade::board
