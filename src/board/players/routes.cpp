// Joining, devices and one's own data.
#include "board/api/request_context.hpp"
#include "board/players/secrets.hpp"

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
std::optional<Code> redeem(RequestContext& context, std::string_view typed) {
  auto code = context.board.store.code(code_hash(typed));
  if (!code || code->uses == 0 || context.now >= code->expires_at) return std::nullopt;
  if (code->kind != Code::recovery) --code->uses;
  context.board.store.save(*code);
  return code;
}

void require_invite(RequestContext& context, std::string_view typed) {
  if (const auto code = redeem(context, typed); code && code->kind == Code::invite) return;
  throw Refusal(403, api::error::bad_invite,
                typed.empty() ? "this board is invite-only: ask its host for an invite code"
                              : "that invite code is wrong, expired or used up");
}

}  // namespace

api::Credentials add_player(RequestContext& context, const api::Naming& naming) {
  Service& board = context.board;
  if (board.settings.invite_only) require_invite(context, naming.invite);
  Player player{.name = board.free_name(naming.name, 0), .bot = naming.bot, .joined_at = context.now};
  player.id = board.store.add_player(player);
  api::Credentials credentials = sign_in(board, player);
  credentials.recovery = board.issue({.kind = Code::recovery, .player = player.id}, recovery_groups);
  return credentials;
}

api::Credentials add_device(RequestContext& context, const api::Code& typed) {
  const auto code = redeem(context, typed.code);
  if (!code || code->kind == Code::invite) {
    throw Refusal(403, api::error::bad_code, "that is not a link or recovery code, or it is expired or used");
  }
  return sign_in(context.board, *context.board.store.player(code->player));
}

api::Profile get_profile(RequestContext& context) {
  const Player& player = *context.player;
  const Streaks streaks = context.board.streaks(player.id, context.current_day());
  return {.player = player.id,
          .name = player.name.shown,
          .bot = player.bot,
          .joined_at = rfc3339(player.joined_at),
          .devices = context.board.store.count_tokens(player.id),
          .days_played = streaks.days_played,
          .streak = streaks.current,
          .longest_streak = streaks.longest};
}

api::Credentials change_name(RequestContext& context, const api::Naming& naming) {
  Player& player = *context.player;
  player.name = context.board.free_name(naming.name, player.id);
  context.board.store.save(player);
  return {player.id, player.name.shown};
}

api::Code make_link_code(RequestContext& context) {
  context.board.store.erase_codes(context.player->id, Code::link);
  const Code code{.kind = Code::link, .player = context.player->id, .expires_at = context.now + link_life};
  return {context.board.issue(code, link_groups), static_cast<i32>(link_life.count())};
}

api::Code make_recovery_code(RequestContext& context) {
  context.board.store.erase_codes(context.player->id, Code::recovery);
  return {context.board.issue({.kind = Code::recovery, .player = context.player->id}, recovery_groups)};
}

Done sign_out_others(RequestContext& context) {
  context.board.store.erase_other_tokens(context.player->id, token_hash(context.token));
  context.board.store.erase_codes(context.player->id, Code::link);
  return {};
}

api::Export export_player(RequestContext& context) {
  api::Export everything{get_profile(context)};
  for (const Attempt& attempt : context.board.store.attempts_of(context.player->id)) {
    everything.runs.push_back({attempt.day, rfc3339(attempt.watch.started_at),
                               entry_of(attempt, context.board.rank_of(attempt)),
                               replay_of(context.board, attempt)});
  }
  return everything;
}

Done erase_player(RequestContext& context) {
  context.board.store.erase_player(context.player->id);
  return {};
}

}  // namespace tickade::board
