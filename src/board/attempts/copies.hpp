// Tells a copied log from an honest one. People may take the same route, but not on the same ticks.
#pragma once

#include <map>

#include "board/store/store.hpp"

namespace tickade::board {

class CopyCheck {
 public:
  explicit CopyCheck(Store& store) : store_(store) {}

  // The attempt whose presses are nearly all in this log, whatever was added between or after them; or 0.
  i64 original_of(const Attempt& attempt, const InputLog& log);
  // For when the store has dropped some of what it showed.
  void clear() { known_.clear(); }

 private:
  using Presses = std::vector<i32>;  // each is a tick and a button, in order

  const Presses& presses_of(const Suspect& suspect);

  Store& store_;
  std::map<std::pair<i64, i32>, Presses> known_;  // by attempt and length; mostly the leaders'
};

}  // namespace tickade::board
