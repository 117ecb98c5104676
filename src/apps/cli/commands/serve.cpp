#include <unistd.h>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/hosted_board.hpp"
#include "apps/cli/streams.hpp"
#include "apps/native/environment.hpp"
#include "apps/server/greeting.hpp"
#include "apps/server/server.hpp"
#include "apps/web/files.hpp"

namespace tickade::cli {
namespace {

server::QrStyle qr_style_for(const Invocation& invocation) {
  if (invocation.arguments.has("--ascii") || !native::locale_is_utf8()) return server::QrStyle::ascii;
  const bool colours = isatty(STDOUT_FILENO) == 1 && native::variable("NO_COLOR").empty();
  return colours ? server::QrStyle::coloured : server::QrStyle::blocks;
}

Status serve(const Invocation& invocation) {
  server::Config config{.web = web_files(),
                        .games = &invocation.games,
                        .log_descriptor = invocation.arguments.has("--quiet") ? -1 : STDERR_FILENO,
                        .owns_process = true};
  if (const auto typed = invocation.arguments.text("--listen")) {
    config.endpoint = or_fail(server::Endpoint::parse(*typed), "--listen");
  }
  const board::Location place = board_location(invocation);
  const std::string kept_in = printable(place.database.empty() ? place.folder.string() : place.name());
  const auto board = open_hosted_board(
      invocation, static_cast<i32>(invocation.arguments.number("--connections", 1, 64).value_or(8)));
  or_fail(board->probe(), kept_in);
  const auto server = or_fail(server::Server::listen(*board, config));

  invocation.out.write(server::greeting(server->bound(), server::own_addresses(), qr_style_for(invocation)));
  invocation.out.line(concat("The board is kept in ", kept_in, ". Its days follow ",
                             board->settings().zone.name(), ". Ctrl-C stops the server."));
  if (board->settings().invite_only)
    invocation.out.line("It is invite-only: 'tickade admin invite' makes a code.");
  invocation.out.flush();
  server->run();
  return Status::done;
}

}  // namespace

Subcommand serve_command() {
  return {
      "serve",
      "Host a shared board and the web arcade",
      {{"--listen", "HOST:PORT", "Where to listen (default: 127.0.0.1:8080; 0.0.0.0:8080 for your network)"},
       data_option,
       database_option,
       {"--connections", "N", "How many to keep open to PostgreSQL (default: 8)"},
       {"--quiet", "", "Do not log requests to standard error"}},
      serve};
}

}  // namespace tickade::cli
