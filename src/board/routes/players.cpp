// Joining, devices and one's own data.
#include "board/routes/call.hpp"
#include "board/secrets.hpp"

namespace tickade::board {
namespace {

constexpr i32 most_devices = 10;
constexpr std::chrono::seconds link_life = std::chrono::minutes(10);
// A link code can be short, because it soon expires and the server limits guesses.
constexpr i32 link_groups = 2;
constexpr i32 recovery_groups = 5;

api::Credentials sign_in(Service& board, const Player& player) {
  std::string token = new_token();
  board.store.add_token(player.id, token_hash(token), most_devices);
  return {player.id, player.name.shown, std::move(token)};
}

// A recovery code is never spent: a lost reply must not lock its owner out.
std::optional<Code> redeem(Call& call, std::string_view typed) {
  auto code = call.board.store.code(code_hash(typed));
  if (!code || code->uses == 0 || call.now >= code->expires_at) return std::nullopt;
  if (code->kind != Code::recovery) --code->uses;
  call.board.store.save(*code);
  return code;
}

void require_invite(Call& call, std::string_view typed) {
  if (const auto code = redeem(call, typed); code && code->kind == Code::invite) return;
  throw Refusal(403, api::error::bad_invite,
                typed.empty() ? "this board is invite-only: ask its host for an invite code"
                              : "that invite code is wrong, expired or used up");
}

}  // namespace

api::Credentials add_player(Call& call, const api::Naming& naming) {
  Service& board = call.board;
  if (board.settings.invite_only) require_invite(call, naming.invite);
  Player player{.name = board.free_name(naming.name, 0), .bot = naming.bot, .joined_at = call.now};
  player.id = board.store.add_player(player);
  api::Credentials credentials = sign_in(board, player);
  credentials.recovery = board.issue({.kind = Code::recovery, .player = player.id}, recovery_groups);
  return credentials;
}

api::Credentials add_device(Call& call, const api::Code& typed) {
  const auto code = redeem(call, typed.code);
  if (!code || code->kind == Code::invite) {
    throw Refusal(403, api::error::bad_code, "that is not a link or recovery code, or it is expired or used");
  }
  return sign_in(call.board, *call.board.store.player(code->player));
}

api::Profile get_profile(Call& call) {
  const Player& player = *call.player;
  const Streaks streaks = call.board.streaks(player.id, call.current_day());
  return {.player = player.id,
          .name = player.name.shown,
          .bot = player.bot,
          .joined_at = rfc3339(player.joined_at),
          .devices = call.board.store.count_tokens(player.id),
          .days_played = streaks.days_played,
          .streak = streaks.current,
          .longest_streak = streaks.longest};
}

api::Credentials change_name(Call& call, const api::Naming& naming) {
  Player& player = *call.player;
  player.name = call.board.free_name(naming.name, player.id);
  call.board.store.save(player);
  return {player.id, player.name.shown};
}

api::Code make_link_code(Call& call) {
  call.board.store.erase_codes(call.player->id, Code::link);
  const Code code{.kind = Code::link, .player = call.player->id, .expires_at = call.now + link_life};
  return {call.board.issue(code, link_groups), static_cast<i32>(link_life.count())};
}

api::Code make_recovery_code(Call& call) {
  call.board.store.erase_codes(call.player->id, Code::recovery);
  return {call.board.issue({.kind = Code::recovery, .player = call.player->id}, recovery_groups)};
}

Done sign_out_others(Call& call) {
  call.board.store.erase_other_tokens(call.player->id, token_hash(call.token));
  call.board.store.erase_codes(call.player->id, Code::link);
  return {};
}

api::Export export_player(Call& call) {
  api::Export everything{get_profile(call)};
  for (const Attempt& attempt : call.board.store.attempts_of(call.player->id)) {
    everything.runs.push_back({attempt.day, rfc3339(attempt.watch.started_at),
                               entry_of(attempt, call.board.rank_of(attempt)),
                               replay_of(call.board, attempt)});
  }
  return everything;
}

Done erase_player(Call& call) {
  call.board.store.erase_player(call.player->id);
  return {};
}

}  // namespace tickade::board
