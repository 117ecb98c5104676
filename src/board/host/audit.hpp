// Holds all that the board has stored against its logs, also while it is served.
#pragma once

#include <functional>
#include <string>

#include "board/board.hpp"

namespace tickade::board {

struct Auditor {
  std::function<void(i64 runs)> on_start;
  std::function<void()> on_run;
  std::function<void(const std::string& line)> on_finding;
};

// Plays every stored run again, and counts each day's ranking again. Gives the number of runs.
Result<i64> audit(Board& board, const Auditor& auditor);

}  // namespace tickade::board
