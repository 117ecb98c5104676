#include "board/host/admin.hpp"

#include <algorithm>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/formats.hpp"
#include "apps/cli/hosted_board.hpp"
#include "apps/cli/progress.hpp"
#include "apps/cli/streams.hpp"
#include "board/host/audit.hpp"
#include "board/host/backup.hpp"

namespace tickade::cli {
namespace {

using board::Admin;
using Words = std::span<const std::string>;

struct AdminAction {
  std::string_view name;
  std::string_view words;  // those in brackets may be left out
  std::string_view help;
  Result<std::string> (*run)(Admin&, Words) = nullptr;
  Result<std::string> (*run_whole)(const Invocation&,
                                   Words) = nullptr;  // instead, for one that acts on the whole store
};

// A slip in --data must not make a new, empty board. An invite may come before the first start.
void require_board(const board::Location& location) {
  if (!location.database.empty() || exists(location.folder / board::database_file) ||
      exists(location.folder / "tickade.toml"))
    return;
  throw Failure(
      concat("there is no board in ", printable(location.folder.string()), "; name its folder with --data"));
}

template <class Item>
Result<std::string> listed(const Result<std::vector<Item>>& items, std::string_view if_none,
                           const std::vector<Page::Column>& columns, auto cells_of) {
  if (!items) return items.error();
  if (items->empty()) return std::string(if_none);
  std::vector<Page::Row> rows;
  rows.reserve(items->size());
  for (const Item& item : *items) rows.push_back({cells_of(item)});
  return table_text(columns, rows);
}

Result<std::string> list_players(Admin& admin, Words /*words*/) {
  return listed(admin.players(), "nobody has joined yet",
                {{"Id", true}, {"Name"}, {"Status"}, {"Joined"}, {"Days", true}, {"Last played"}},
                [](const board::PlayerReport& report) -> std::vector<std::string> {
                  const board::Player& player = report.player;
                  return {concat("#", player.id),
                          player.is_erased() ? "(erased)" : printable(player.name.shown),
                          concat(name_of(player.status), player.bot ? ", bot" : ""),
                          player.is_erased() ? "-" : board::rfc3339(player.joined_at),
                          concat(report.days_played),
                          report.days_played > 0 ? report.last_day.text() : "-"};
                });
}

Result<std::string> list_flags(Admin& admin, Words /*words*/) {
  return listed(admin.flags(), "no run looks copied",
                {{"Day"}, {"Run", true}, {"Name"}, {"Score", true}, {"Has the presses of"}},
                [](const board::Flag& flag) -> std::vector<std::string> {
                  return {flag.copy.day.text(), concat(flag.copy.id), printable(flag.copy.name),
                          concat(flag.copy.score),
                          concat("run ", flag.copy.copy_of, " by ",
                                 flag.original ? printable(flag.original->name) : "a player who has left")};
                });
}

Result<std::string> list_changes(Admin& admin, Words /*words*/) {
  return listed(admin.log(), "nothing has been changed", {{"Change", true}, {"When"}, {"What"}},
                [](const board::Action& action) -> std::vector<std::string> {
                  return {concat(action.id), board::rfc3339(action.done_at),
                          concat(printable(action.summary), action.undone ? " (undone)" : "")};
                });
}

std::optional<i32> count_at(Words words, std::size_t index, std::string_view what) {
  if (index >= words.size()) return std::nullopt;
  constexpr Range counts{1, 1'000'000};
  const i64 number = parse_whole(words[index]).value_or(0);
  if (counts.contains(number)) return static_cast<i32>(number);
  throw Failure(
      concat(what, " must be a whole number from 1 to ", counts.most, ", not ", quote(words[index])));
}

Result<std::string> make_invite(Admin& admin, Words words) {
  return admin.invite(count_at(words, 0, "PLAYERS").value_or(1), count_at(words, 1, "DAYS").value_or(14));
}

Result<std::string> void_day(Admin& admin, Words words) {
  const auto day = Day::parse(words[0]);
  if (day || lower(words[0]) == "today") return admin.void_day(day);
  return Error{concat("DAY must be a date such as 2026-12-25, or today, not ", quote(words[0]))};
}

Result<std::string> reopen_day(Admin& admin, Words words) {
  if (const auto day = Day::parse(words[0])) return admin.reopen(*day);
  return Error{concat("DAY must be a date such as 2026-12-25, not ", quote(words[0]))};
}

template <board::Player::Status status>
Result<std::string> set_status(Admin& admin, Words words) {
  return admin.set_status(words[0], status, words.size() > 1 ? words[1] : "");
}

Result<std::string> back_up_board(const Invocation& invocation, Words words) {
  require_board(board_location(invocation));
  return board::back_up(board_location(invocation), words[0]);
}

Result<std::string> restore_board(const Invocation& invocation, Words words) {
  return board::restore(board_location(invocation), words[0], board::wall_clock());
}

Result<std::string> copy_board(const Invocation& invocation, Words /*words*/) {
  const board::Location location = board_location(invocation);
  if (location.database.empty())
    throw Failure("name the PostgreSQL to copy to, with --database", Status::misused);
  return board::copy_to_postgres(location);
}

Result<std::string> audit_board(const Invocation& invocation, Words /*words*/) {
  require_board(board_location(invocation));
  std::optional<ProgressLine> progress;
  i64 findings = 0;
  const auto report = [&](const std::string& line) {
    ++findings;
    progress->erase();
    invocation.out.line(line);
    invocation.out.flush();
  };
  const auto begin = [&](i64 total) {
    progress.emplace(static_cast<i32>(std::clamp<i64>(total, 1, std::numeric_limits<i32>::max())));
  };
  const i64 runs =
      or_fail(board::audit(*open_hosted_board(invocation), {begin, [&] { progress->advance(); }, report}));
  const std::string summary = concat("replayed ", runs, runs == 1 ? " run: " : " runs: ");
  if (findings == 0) return summary + "nothing disagrees";
  return Error{concat(summary, findings, findings == 1 ? " disagreement" : " disagreements")};
}

constexpr auto actions = std::to_array<AdminAction>({
    {"players", "", "List the players", list_players},
    {"flags", "", "List the runs that look copied", list_flags},
    {"log", "", "List the changes made here", list_changes},
    {"rename", "PLAYER NAME", "Change a name",
     [](Admin& admin, Words words) { return admin.rename(words[0], words[1]); }},
    {"hide", "PLAYER", "Take a player off every list", set_status<board::Player::hidden>},
    {"ban", "PLAYER [REASON]", "Hide a player, and refuse their tries", set_status<board::Player::banned>},
    {"invite", "[PLAYERS] [DAYS]", "Make a code for 1 player, good for 14 days", make_invite},
    {"recover", "PLAYER", "Sign a player out, and make a code to sign in",
     [](Admin& admin, Words words) { return admin.recover(words[0]); }},
    {"retry", "PLAYER", "Give one more try today",
     [](Admin& admin, Words words) { return admin.retry(words[0]); }},
    {"void", "DAY", "Let a day win nothing and break no streak", void_day},
    {"reopen", "DAY", "Open a day that a wrong clock closed", reopen_day},
    {"undo", "[CHANGE]", "Undo a change; by default the latest",
     [](Admin& admin, Words words) { return admin.undo(count_at(words, 0, "CHANGE")); }},
    {"backup", "FILE", "Write the whole board to one file", nullptr, back_up_board},
    {"restore", "FILE", "Replace the board with a backup", nullptr, restore_board},
    {"copy", "", "Copy the folder's board into --database", nullptr, copy_board},
    {"audit", "", "Replay every run, and list any that disagree", nullptr, audit_board},
});

std::vector<std::string_view> action_names() {
  std::vector<std::string_view> names(actions.size());
  std::ranges::transform(actions, names.begin(), &AdminAction::name);
  return names;
}

const AdminAction& action_for(std::string_view name, Words words) {
  const auto* action = std::ranges::find(actions, name, &AdminAction::name);
  if (action == actions.end()) {
    throw Failure(concat("unknown admin command ", quote(name), suggestion(name, action_names())),
                  Status::misused);
  }
  const i32 most = count_of(words_of(action->words));
  if (count_of(words) > most || count_of(words) < most - std::ranges::count(action->words, '[')) {
    throw Failure(concat("expected 'tickade admin ", trim_end(concat(name, " ", action->words)),
                         "'; put a name with spaces in quotes"),
                  Status::misused);
  }
  return *action;
}

Result<std::string> carry_out(const AdminAction& action, const Invocation& invocation, Words words) {
  if (action.run_whole) return action.run_whole(invocation, words);
  require_board(board_location(invocation));
  const auto board = open_hosted_board(invocation);
  Admin admin(*board, board::wall_clock());
  return action.run(admin, words);
}

Status administer(const Invocation& invocation) {
  const Words words = invocation.arguments.all("ARGUMENTS");
  const AdminAction& action = action_for(*invocation.arguments.text("COMMAND"), words);
  invocation.out.line(trim_end(or_fail(carry_out(action, invocation, words))));
  return Status::done;
}

std::string actions_help() {
  constexpr std::size_t usage_width = 25;
  std::string help = "One of these. A PLAYER is a name, or '#ID'";
  for (const AdminAction& action : actions) {
    std::string usage = concat(action.name, " ", action.words);
    usage.resize(usage_width, ' ');
    help += concat("\n", usage, action.help);
  }
  return help;
}

}  // namespace

Subcommand admin_command() {
  static const std::string help = actions_help();
  static const std::string names = join(action_names(), " ");
  return {"admin",
          "Look after a board, also while it is served",
          {{.name = "COMMAND", .help = help, .required = true, .choices = names},
           {.name = "ARGUMENTS", .help = "What the command takes", .repeats = true},
           data_option,
           database_option},
          administer};
}

}  // namespace tickade::cli
