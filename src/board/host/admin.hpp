// What a host can do to a board, also while a server has it open. Each change is logged, and most can be
// undone.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/board.hpp"
#include "board/store/records.hpp"

namespace tickade::board {

struct Flag {
  Attempt copy;
  std::optional<Attempt> original;  // unless its player has since left
};

// `who` is a player's name, or #ID. A change gives a line that tells the host what was done.
class Admin {
 public:
  Admin(Board& board, Instant now) : board_(board), now_(now) {}

  Result<std::vector<PlayerReport>> players();
  Result<std::vector<Flag>> flags();
  Result<std::vector<Action>> log();

  Result<std::string> rename(std::string_view who, std::string_view name);
  // A banned player is shown the reason.
  Result<std::string> set_status(std::string_view who, Player::Status status, std::string_view reason = {});
  Result<std::string> invite(i32 uses, i32 days);
  // Signs out all their devices and ends their recovery code, which undoing it does not bring back.
  Result<std::string> recover(std::string_view who);
  Result<std::string> retry(std::string_view who);
  // Today, unless a day is given.
  Result<std::string> void_day(std::optional<Day> day);
  // After a wrong clock: opens the day again, and erases the days that have not come yet, with their runs.
  Result<std::string> reopen(Day day);
  // The latest change that stands, unless one is given.
  Result<std::string> undo(std::optional<i64> action);

 private:
  // `change` fills in the action for the log, and gives any code that the host is to pass on.
  Result<std::string> logged(Action::Verb verb, const std::function<std::string(Service&, Action&)>& change);
  Result<Day> today();

  Board& board_;
  Instant now_;
};

}  // namespace tickade::board
