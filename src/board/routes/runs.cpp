// Replays, and who may see them when.
#include "board/routes/call.hpp"
#include "engine/base/text.hpp"
#include "engine/replay/replay.hpp"

namespace tickade::board {
namespace {

// A replay gives away the seed and a route, so it is kept from anyone who could still use them.
bool could_still_play(Call& call, Day day) {
  const bool current = day >= call.current_day();
  if (!call.player) return current;
  const std::vector<Attempt> own = call.board.store.attempts_of(call.player->id, day);
  if (!own.empty() && own.back().state == Attempt::playing) return true;
  return current && count_of(own) < call.board.tries_allowed(call.player->id, *call.board.calendar.find(day));
}

}  // namespace

std::string get_run(Call& call) {
  const Attempt attempt = call.named_attempt();
  if (!call.player || call.player->id != attempt.player) {
    const auto owner = call.board.store.player(attempt.player);
    if (!owner || owner->status != Player::active) {
      throw Refusal(404, api::error::not_found, concat("there is no run ", quote(call.argument)));
    }
    if (could_still_play(call, attempt.day)) {
      throw Refusal(403, api::error::not_yet, "other players' runs open once your own last try is over");
    }
  }
  return replay_of(call.board, attempt);
}

std::string replay_of(Service& board, const Attempt& attempt) {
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
