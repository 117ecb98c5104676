#include "apps/cli/commands/commands.hpp"
#include "apps/cli/streams.hpp"
#include "apps/client_io/board_transport.hpp"

namespace tickade::cli {
namespace {

// The board's name. Nothing is stored for an address that has no board behind it.
std::string greet(const client_io::BoardUrl& url) {
  const auto [today, status, failure] = client_io::board_at(url)->ask(board_api::today());
  if (status == 0) throw Failure(failure.message);
  if (today && !today->game.empty()) return today->board;
  if (status != 404 && !failure.error.empty()) throw Failure(concat(url.text(), ": ", failure.message));
  throw Failure(concat("there is no Tickade board at ", url.text(), " (HTTP ", status, ")"));
}

Status join_url(const Invocation& invocation) {
  const std::string typed = *invocation.arguments.text("URL");
  const native::Folders folders = native::Folders::of_player();
  if (lower(typed) == "local") {
    or_fail(client_io::join_board(folders, std::nullopt));
    invocation.out.line(invocation.say("join.local"));
    return Status::done;
  }
  const client_io::BoardUrl url = or_fail(client_io::BoardUrl::parse(typed));
  const std::string name = greet(url);
  or_fail(client_io::join_board(folders, url));
  invocation.out.line(invocation.say("join.done", {{"name", printable(name)}, {"url", url.text()}}));
  return Status::done;
}

}  // namespace

Subcommand join_command() {
  return {"join",
          "Play on a shared board from now on",
          {{.name = "URL",
            .help = "The board's address, or 'local' for this computer's own board",
            .required = true}},
          join_url};
}

}  // namespace tickade::cli
