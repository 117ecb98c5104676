#include "apps/cli/hosted_board.hpp"

#include "apps/native/environment.hpp"

namespace tickade::cli {

std::filesystem::path board_folder(const Call& call) {
  if (const auto typed = call.arguments.text("--data")) return *typed;
  return native::Folders::of_player().data / "board";
}

std::unique_ptr<board::Board> open_hosted_board(const Call& call) {
  return or_fail(board::Board::open(board_folder(call), call.games, {.limits_players = true}));
}

}  // namespace tickade::cli
