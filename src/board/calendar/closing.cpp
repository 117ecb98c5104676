#include "board/calendar/closing.hpp"

namespace tickade::board {
namespace {

// In one transaction, which holds up every writer.
constexpr i32 closed_at_once = 32;
// A day that is overdue by so much was missed by a server that was off, or else the clock has jumped.
constexpr std::chrono::days suspiciously_late(2);

}  // namespace

void DayCloser::close_small_days(Instant now) {
  for (const Day day : due_days(now)) {
    if (count_of(board_.store.open_attempts(day, closed_at_once)) < closed_at_once) close_batch_of(day, now);
  }
}

bool DayCloser::close_batch(Instant now) {
  const std::vector<Day> due = due_days(now);
  if (!due.empty()) close_batch_of(due.front(), now);
  return !due.empty();
}

void DayCloser::drop_false_days(Instant now) {
  Store& store = board_.store;
  const Day today = board_.calendar.day_at(now);
  // Another server's clock may have reached tomorrow first.
  const auto false_days = [&] { return store.unplayed_days_outside(earliest_day, today + 1); };
  if (today < earliest_day || false_days().empty()) return;
  store.transaction(Scope::board, [&] {
    for (const Day day : false_days()) store.erase_day(day);
  });
  board_.check_caches();
}

std::vector<Day> DayCloser::due_days(Instant now) {
  std::vector<Day> due = board_.store.open_days_ended_by(now - grace);
  if (due.empty() || board_.store.open_days_ended_by(now - grace - suspiciously_late).empty()) {
    doubted_since_.reset();
    return due;
  }
  if (!doubted_since_ || now < *doubted_since_) doubted_since_ = now;
  if (now - *doubted_since_ < doubt_) due.clear();
  return due;
}

void DayCloser::close_batch_of(Day day, Instant now) {
  Store& store = board_.store;
  board_.despite_damaged_logs(now, [&] {
    store.transaction(Scope::board, [&] {
      std::vector<Attempt> open = store.open_attempts(day, closed_at_once);
      for (Attempt& attempt : open) {
        const Player player = store.player(attempt.player).value();
        attempt.state = Attempt::cut_off;
        if (!player.bot)
          attempt.copy_of = board_.copies.original_of(attempt, store.log(attempt.id, 0, attempt.ticks));
        // One that has ticks is ranked by them already.
        if (attempt.ticks > 0) {
          store.save_ending(attempt);
        } else {
          board_.save_and_rank_open(player, attempt);
        }
      }
      if (count_of(open) == closed_at_once) return;
      store.close_day(day);
      store.forget_erased_players();
    });
  });
}

}  // namespace tickade::board
