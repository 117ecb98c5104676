// Which game is played on which day: a stored day first, else the schedule, else the rotation.
#pragma once

#include <map>
#include <memory>

#include "board/host/folder.hpp"
#include "board/store/store.hpp"

namespace tickade::board {

class Calendar {
 public:
  Calendar(const Registry& games, const Folder& folder, Store& store)
      : games_(games), folder_(folder), store_(store) {}

  // Begins the day if nobody has, in a transaction of its own.
  std::shared_ptr<const Challenge> today(Instant now);
  // Null for a day that never began.
  std::shared_ptr<const Challenge> find(Day day);
  // What the day would be if it began now, all but its par, which takes a whole run of the bot.
  Challenge plan(Day day);
  void clear() { latest_.clear(); }

 private:
  Challenge compose(Day day);
  Setup rotate(Day day, const std::vector<DayState>& history, Rng& dice) const;

  const Registry& games_;
  const Folder& folder_;
  Store& store_;
  std::map<Day, std::shared_ptr<const Challenge>> latest_;  // a few; only a restore changes them
};

}  // namespace tickade::board
