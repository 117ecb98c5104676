#include "apps/cli/hosted_board.hpp"

#include "apps/native/board_options.hpp"
#include "apps/native/environment.hpp"

namespace tickade::cli {

std::filesystem::path board_folder(const Call& call) {
  if (const auto typed = call.arguments.text("--data")) return *typed;
  return native::Folders::of_player().data / "board";
}

std::unique_ptr<board::Board> open_hosted_board(const Call& call) {
  board::Options options = native::board_options();
  options.limits_players = true;
  return or_fail(board::Board::open(board_folder(call), call.games, options));
}

}  // namespace tickade::cli
