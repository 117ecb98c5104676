// Ending days: those that are over, and those that only a wrong clock began.
#pragma once

#include <optional>

#include "board/service.hpp"

namespace tickade::board {

// Closing a day ends its tries and gives away its seed, so it waits while the clock is in doubt.
class DayCloser {
 public:
  DayCloser(Service& board, Duration doubt) : board_(board), doubt_(doubt) {}

  // Closes the days that are due and take only one batch, which is little enough for a request to wait for.
  void close_small_days(Instant now);
  // Scores a batch of abandoned tries from what arrived, and closes their day if they were its last. Gives
  // whether there may be more to do.
  bool close_batch(Instant now);
  // Erases the days that a wrong clock began, unless someone has played them.
  void drop_false_days(Instant now);

 private:
  std::vector<Day> due_days(Instant now);
  void close_batch_of(Day day, Instant now);

  Service& board_;
  Duration doubt_;
  std::optional<Instant> doubted_since_;
};

}  // namespace tickade::board
