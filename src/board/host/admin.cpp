#include "board/host/admin.hpp"

#include <algorithm>

#include "board/players/accounts.hpp"
#include "board/players/secrets.hpp"
#include "board/service.hpp"
#include "engine/base/text.hpp"

namespace tickade::board {
namespace {

constexpr i32 host_code_groups = 3;
constexpr std::chrono::days recovery_life(7);
constexpr std::size_t longest_ban_reason = 500;

Player player_called(Store& store, std::string_view who) {
  const auto id = who.starts_with('#') ? parse_whole(who.substr(1)) : std::nullopt;
  if (const auto numbered = id ? store.player(*id) : std::nullopt) {
    if (numbered->is_erased()) throw std::runtime_error(concat("player #", *id, " has erased their data"));
    return *numbered;
  }
  const auto name = Name::parse(who);
  if (const auto named = name ? store.player_named(*name) : std::nullopt) return *named;

  const std::vector<PlayerReport> everyone = store.players();
  std::vector<std::string_view> names(everyone.size());
  std::ranges::transform(everyone, names.begin(), [](const PlayerReport& report) {
    return std::string_view(report.player.name.shown);
  });
  const auto near = closest(who, names);
  throw std::runtime_error(
      concat("there is no player ", quote(who), near ? concat("; did you mean ", quote(*near), "?") : ""));
}

void apply_status(Service& board, Player player, Player::Status status) {
  player.status = status;
  board.store.save(player);
  for (Attempt& attempt : board.store.attempts_of(player.id)) {
    if (attempt.list != Listing::none) board.save_and_rank(player, attempt);
  }
}

void set_voided(Store& store, Day day, bool voided) {
  const auto state = store.day_state(day);
  if (!state) throw std::runtime_error(concat(day.text(), " has not begun"));
  if (voided && state->voided) throw std::runtime_error(concat(day.text(), " is already void"));
  store.set_voided(day, voided);
}

void change_retries(Store& store, i64 player, Day day, i32 change) {
  Allowance allowance = store.allowance(player, day);
  allowance.granted += change;
  store.save(player, day, allowance);
}

void take_back_retry(Service& board, i64 player, Day day) {
  if (count_of(board.store.attempts_of(player, day)) >=
      board.tries_allowed(player, *board.calendar.find(day))) {
    throw std::runtime_error("that retry has been used");
  }
  change_retries(board.store, player, day, -1);
}

void reverse(Service& board, const Action& action) {
  switch (action.verb) {
    case Action::rename: {
      Player player = *board.store.player(action.player);
      return rename_player(board, player, action.memo);
    }
    case Action::set_status:
      return apply_status(board, *board.store.player(action.player),
                          static_cast<Player::Status>(parse_whole(action.memo).value_or(0)));
    case Action::invite:
    case Action::recover:
      return board.store.erase_code(action.memo);
    case Action::retry:
      return take_back_retry(board, action.player, action.day);
    case Action::void_day:
      return set_voided(board.store, action.day, false);
    case Action::undo:
      throw std::runtime_error("an undo cannot be undone: make the change again");
    case Action::reopen:
    case Action::set_aside:
      throw std::runtime_error(concat("change ", action.id, " cannot be undone"));
  }
}

template <class T>
Result<T> fetch(Board& board, auto read) {
  T value;
  if (const auto done = board.inspect([&](Service& service) { value = read(service); }); !done)
    return done.error();
  return value;
}

}  // namespace

Result<std::vector<PlayerReport>> Admin::players() {
  return fetch<std::vector<PlayerReport>>(board_, [](Service& board) { return board.store.players(); });
}

Result<std::vector<Flag>> Admin::flags() {
  return fetch<std::vector<Flag>>(board_, [](Service& board) {
    std::vector<Flag> flags;
    for (const Attempt& copy : board.store.flagged_attempts())
      flags.push_back({copy, board.store.attempt(copy.copy_of)});
    return flags;
  });
}

Result<std::vector<Action>> Admin::log() {
  return fetch<std::vector<Action>>(board_, [](Service& board) { return board.store.actions(); });
}

Result<std::string> Admin::rename(std::string_view who, std::string_view name) {
  return logged(Action::rename, [&](Service& board, Action& action) {
    Player player = player_called(board.store, who);
    action.player = player.id;
    action.memo = player.name.shown;
    rename_player(board, player, name);
    action.summary = concat("renamed ", action.memo, " to ", player.name.shown);
    return "";
  });
}

Result<std::string> Admin::set_status(std::string_view who, Player::Status status, std::string_view reason) {
  if (reason.size() > longest_ban_reason || printable(reason) != reason)
    return Error{concat("a reason must be one line of text, of at most ", longest_ban_reason, " bytes")};
  return logged(Action::set_status, [&](Service& board, Action& action) {
    constexpr auto verbs = std::to_array<std::string_view>({"restored", "hid", "banned"});
    Player player = player_called(board.store, who);
    if (player.status == status)
      throw std::runtime_error(concat(player.name.shown, " is already ", name_of(status)));
    action.player = player.id;
    action.memo = concat(i32{player.status});
    action.summary = concat(verbs.at(status), " ", player.name.shown, reason.empty() ? "" : ": ", reason);
    if (status == Player::banned) player.ban_reason = reason;
    apply_status(board, player, status);
    return "";
  });
}

Result<std::string> Admin::invite(i32 uses, i32 days) {
  if (uses < 1 || days < 1) return Error{"an invite is for at least one player, and lasts at least one day"};
  return logged(Action::invite, [&](Service& board, Action& action) {
    const Instant expires_at = now_ + std::chrono::days(days);
    std::string code =
        board.issue({.kind = Code::invite, .expires_at = expires_at, .uses = uses}, host_code_groups);
    action.memo = code_hash(code);
    action.summary = concat("made an invite for ", uses, uses == 1 ? " player" : " players", ", good until ",
                            rfc3339(expires_at));
    return code;
  });
}

Result<std::string> Admin::recover(std::string_view who) {
  return logged(Action::recover, [&](Service& board, Action& action) {
    const Player player = player_called(board.store, who);
    const Instant expires_at = now_ + recovery_life;
    board.store.erase_tokens_and_codes(player.id);
    std::string code = board.issue({.player = player.id, .expires_at = expires_at}, host_code_groups);
    action.player = player.id;
    action.memo = code_hash(code);
    action.summary =
        concat("signed ", player.name.shown,
               " out everywhere, and made a code that signs them in once, good until ", rfc3339(expires_at));
    return code;
  });
}

Result<std::string> Admin::retry(std::string_view who) {
  const auto day = today();
  if (!day) return day.error();
  return logged(Action::retry, [&](Service& board, Action& action) {
    const Player player = player_called(board.store, who);
    change_retries(board.store, player.id, *day, 1);
    action.player = player.id;
    action.day = *day;
    action.summary = concat("gave ", player.name.shown, " one more try on ", day->text());
    return "";
  });
}

Result<std::string> Admin::void_day(std::optional<Day> day) {
  const auto chosen = day ? *day : today();
  if (!chosen) return chosen.error();
  return logged(Action::void_day, [&](Service& board, Action& action) {
    set_voided(board.store, *chosen, true);
    action.day = *chosen;
    action.summary = concat("voided ", chosen->text());
    return "";
  });
}

Result<std::string> Admin::reopen(Day day) {
  return logged(Action::reopen, [&](Service& board, Action& action) {
    // The host's date must agree with the clock, or a clock that is still wrong would erase real days.
    const Day today = board.calendar.day_at(now_);
    if (day > today || day < earliest_day ||
        (day < today && now_ >= board.settings.zone.end_of(day) + grace)) {
      throw std::runtime_error(concat("by this machine's clock today is ", today.text(), ", so ", day.text(),
                                      " cannot be open; set the clock first"));
    }
    const bool was_closed = board.store.day_state(day).value_or(DayState{}).closed;
    const i32 tries = board.store.reopen_day(day);
    i32 erased = 0;
    for (const DayState& state : board.store.all_days()) {
      if (state.day <= today) break;
      board.store.erase_day(state.day);
      ++erased;
    }
    if (!was_closed && tries == 0 && erased == 0)
      throw std::runtime_error(concat(day.text(), " is not closed, and no later day has begun"));
    action.day = day;
    action.summary =
        concat("reopened ", day.text(), " with ", tries, tries == 1 ? " try" : " tries",
               " under way, and erased ", erased, erased == 1 ? " day" : " days", " that had not come yet");
    return "";
  });
}

Result<std::string> Admin::undo(std::optional<i64> action) {
  return logged(Action::undo, [&](Service& board, Action& undoing) {
    const std::vector<Action> log = board.store.actions();
    const auto chosen = std::find_if(log.rbegin(), log.rend(), [&](const Action& past) {
      return action ? past.id == *action : past.can_be_undone() && !past.undone;
    });
    if (chosen == log.rend()) {
      throw std::runtime_error(action ? concat("the log has no change ", *action)
                                      : "there is nothing to undo");
    }
    if (chosen->undone) throw std::runtime_error(concat("change ", chosen->id, " is already undone"));
    reverse(board, *chosen);
    board.store.mark_undone(chosen->id);
    undoing.player = chosen->player;
    undoing.summary = concat("undid change ", chosen->id, ", which ", chosen->summary);
    return "";
  });
}

Result<std::string> Admin::logged(Action::Verb verb,
                                  const std::function<std::string(Service&, Action&)>& change) {
  std::string line;
  const auto done = board_.transact([&](Service& board) {
    Action action{.done_at = now_, .verb = verb};
    const std::string code = change(board, action);
    const i64 id = board.store.add_action(action);
    line = concat("change ", id, ": ", action.summary, code.empty() ? "" : "\n", code);
  });
  if (!done) return done.error();
  return line;
}

// By the same way as a player, so that the day begins in a transaction of its own.
Result<Day> Admin::today() {
  const api::Reply reply = board_.handle({"GET", "/today"}, now_);
  if (!reply.ok()) return Error{api::from_json<api::Failure>(reply.body)->message};
  return api::from_json<api::Today>(reply.body)->day;
}

}  // namespace tickade::board
