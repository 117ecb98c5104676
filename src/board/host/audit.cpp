#include "board/host/audit.hpp"

#include "board/service.hpp"
#include "engine/base/text.hpp"

namespace tickade::board {
namespace {

// In each snapshot. A long one would keep the database from tidying up.
constexpr i32 audited_at_once = 500;

std::string outcome_text(i32 score, i32 ticks, bool over) {
  return concat(score, " points in ", ticks, " ticks", over ? ", to the game's end" : "");
}

// Empty if there is none.
std::string fault_in(Service& board, const Attempt& attempt) try {
  if (attempt.state == Attempt::set_aside) return "its log is damaged, and it has been set aside";
  const auto challenge = board.calendar.find(attempt.day);
  if (attempt.number > challenge->tries && attempt.number > board.tries_allowed(attempt.player, *challenge)) {
    return concat("it is try ", attempt.number, ", which was never granted");
  }
  const auto run = board.games.start(challenge->setup);
  if (!run) return concat("it cannot be played: ", run.error().cause);
  board.store.log(attempt.id, 0, attempt.ticks).play(**run);
  const std::string stored = outcome_text(attempt.score, attempt.ticks, attempt.state == Attempt::game_over);
  const std::string played = outcome_text((*run)->score(), (*run)->ticks(), (*run)->over());
  return stored == played ? "" : concat("it is stored as ", stored, ", but plays as ", played);
} catch (const DamagedLog&) {
  return "its log is damaged";
}

}  // namespace

Result<i64> audit(Board& board, const Auditor& auditor) {
  std::vector<DayState> days;
  auto done = board.inspect([&](Service& service) {
    auditor.on_start(service.store.count_attempts());
    days = service.store.all_days();
  });

  i64 runs = 0;
  i64 last = 0;
  for (bool more = true; done && more;) {
    done = board.inspect([&](Service& service) {
      const std::vector<Attempt> attempts = service.store.attempts_after(last, audited_at_once);
      for (const Attempt& attempt : attempts) {
        if (const std::string fault = fault_in(service, attempt); !fault.empty()) {
          auditor.on_finding(concat("run ", attempt.id, ", by ", printable(attempt.name), " on ",
                                    attempt.day.text(), ": ", fault));
        }
        auditor.on_run();
        last = attempt.id;
      }
      runs += count_of(attempts);
      more = count_of(attempts) == audited_at_once;
    });
  }

  for (auto state = days.begin(); done && state != days.end(); ++state) {
    done = board.inspect([&](Service& service) {
      if (service.store.tallies_agree(state->day)) return;
      auditor.on_finding(
          concat(state->day.text(), ": its ranks are counted from other scores than its runs have"));
    });
  }
  if (!done) return done.error();
  return runs;
}

}  // namespace tickade::board
