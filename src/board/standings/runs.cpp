// Replays, and who may see them when.
#include "board/api/request_context.hpp"
#include "engine/base/text.hpp"
#include "engine/replay/replay.hpp"

namespace tickade::board {
namespace {

// A replay gives away the seed and a route. While its day takes pieces, it is only for those who have
// finished.
bool may_see_runs_of(RequestContext& context, Day day) {
  Service& board = context.board;
  if (board.store.day_state(day).value().closed) return true;
  if (!context.player) return false;
  const std::vector<Attempt> own = board.store.attempts_of(context.player->id, day);
  if (own.empty() || own.back().state == Attempt::playing) return false;
  return day < context.current_day() ||
         count_of(own) >= board.tries_allowed(context.player->id, *board.calendar.find(day));
}

}  // namespace

std::string get_run(RequestContext& context) {
  const Attempt attempt = context.named_attempt();
  if (!context.player || context.player->id != attempt.player) {
    const auto owner = context.board.store.player(attempt.player);
    if (!owner || owner->status != Player::active) {
      throw Refusal(404, api::error::not_found, concat("there is no run ", quote(context.argument)));
    }
    if (!may_see_runs_of(context, attempt.day)) {
      throw Refusal(403, api::error::not_yet,
                    "other players' runs open once your own last try is over, or the day has closed");
    }
  }
  if (attempt.state == Attempt::set_aside) throw Refusal(500, "internal", DamagedLog(attempt.id).what());
  return replay_of(context.board, attempt);
}

std::string replay_of(Service& board, const Attempt& attempt) {
  if (attempt.state == Attempt::set_aside) return "";
  const auto challenge = board.calendar.find(attempt.day);
  const auto run = board.games.start(challenge->setup);
  if (!run) throw std::runtime_error(run.error().cause);
  const InputLog log = board.store.log(attempt.id, 0, attempt.ticks);
  log.play(**run);
  Replay replay = Replay::of(challenge->setup, log, **run);
  replay.notes = {attempt.name, attempt.day.text(), challenge->song};
  return replay.text();
}

}  // namespace tickade::board
