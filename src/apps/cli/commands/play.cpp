// The commands that open the arcade: at its home page, or straight into a game.
#include <csignal>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/setup.hpp"
#include "apps/cli/streams.hpp"
#include "apps/native/board_url.hpp"
#include "apps/terminal/arcade.hpp"
#include "apps/terminal/tty.hpp"
#include "apps/window/arcade.hpp"

namespace tickade::cli {
namespace {

constexpr Option window_option{"--window", "", "Play in a window instead of the terminal"};

native::Farewell visit_terminal(const Call& call, native::Visit visit) {
  if (!terminal::is_attached()) throw Failure(call.say("terminal.missing"));
  terminal::Abilities abilities = terminal::Abilities::detect();
  abilities.unicode = abilities.unicode && !call.arguments.has("--ascii");
  if (!abilities.unicode && visit.host.locale == Language::ja) visit.host.locale = Language::en;
  return terminal::run_arcade(visit, abilities);
}

native::Farewell visit_window(const Call& call, const native::Visit& visit) {
  try {
    return window::run_arcade(visit);
  } catch (const window::Unavailable& lack) {
    throw Failure(call.say(lack.phrase, {{"cause", lack.what()}}));
  }
}

Status open_arcade(const Call& call, std::optional<Setup> setup) {
  const Arguments& arguments = call.arguments;
  const std::optional<std::string> record = arguments.text("--record");
  if (record == "-") throw Failure("--record needs a file, as standard output is the screen");
  if (record) or_fail(native::check_writable(*record), shown_name(*record));

  const bool windowed = arguments.has("--window");
  Host host = native::host_for(windowed ? FrontEnd::window : FrontEnd::terminal);
  if (arguments.has("--lang")) host.language = call.language;
  host.muted = arguments.has("--mute");
  host.play = std::move(setup);
  if (const auto joined = or_fail(native::joined_board(native::Folders::of_player()))) {
    host.board_folder = joined->folder();
    host.board_url = joined->text();
  }

  const native::Visit visit{call.games, std::move(host), native::Folders::of_player(), record};
  const native::Farewell farewell = windowed ? visit_window(call, visit) : visit_terminal(call, visit);
  if (!farewell.notice.empty()) complain(farewell.notice);
  // Ending by the same signal tells a shell to stop its loop too.
  if (farewell.signal != 0) std::raise(farewell.signal);
  return farewell.notice.empty() ? Status::done : Status::failed;
}

}  // namespace

Command arcade_command() {
  return {"",
          "A daily arcade: one game a day, one try, verified by replay.\n"
          "With no command, it opens today's challenge and the menus.",
          {window_option},
          [](const Call& call) { return open_arcade(call, std::nullopt); }};
}

Command play_command() {
  return {
      "play", "Play any game, unranked, on a random seed or a chosen one",
      with_setup_options({{"--record", "FILE", "Write the last run's replay here as well"}, window_option}),
      [](const Call& call) {
        return open_arcade(call, setup_from(call, static_cast<u32>(native::entropy())));
      }};
}

}  // namespace tickade::cli
