#include "apps/cli/hosted_board.hpp"

#include "apps/native/board_options.hpp"
#include "apps/native/environment.hpp"

namespace tickade::cli {

board::Location board_location(const Invocation& invocation) {
  const auto folder = invocation.arguments.text("--data");
  return {
      folder ? std::filesystem::path(*folder) : native::Folders::of_player().data / "board",
      invocation.arguments.text("--database").value_or(std::string(native::variable("TICKADE_DATABASE")))};
}

std::unique_ptr<board::Board> open_hosted_board(const Invocation& invocation, i32 connections) {
  const board::Location location = board_location(invocation);
  board::Options options = native::board_options();
  options.database = location.database;
  options.connections = connections;
  options.limits_players = true;
  options.clock_doubt = std::chrono::minutes(5);
  return or_fail(board::Board::open(location.folder, invocation.games, options));
}

}  // namespace tickade::cli
