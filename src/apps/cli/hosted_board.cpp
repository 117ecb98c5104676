#include "apps/cli/hosted_board.hpp"

#include "apps/native/board_options.hpp"
#include "apps/native/environment.hpp"

namespace tickade::cli {

board::Place board_place(const Call& call) {
  const auto folder = call.arguments.text("--data");
  return {folder ? std::filesystem::path(*folder) : native::Folders::of_player().data / "board",
          call.arguments.text("--database").value_or(std::string(native::variable("TICKADE_DATABASE")))};
}

std::unique_ptr<board::Board> open_hosted_board(const Call& call, i32 connections) {
  const board::Place place = board_place(call);
  board::Options options = native::board_options();
  options.database = place.database;
  options.connections = connections;
  options.limits_players = true;
  return or_fail(board::Board::open(place.folder, call.games, options));
}

}  // namespace tickade::cli
