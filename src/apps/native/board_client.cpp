#include "apps/native/board_client.hpp"

#include "board/board.hpp"

namespace tickade::native {
namespace {

class LocalBoard : public BoardClient {
 public:
  LocalBoard(Path folder, const Registry& games) : folder_(std::move(folder)), games_(games) {}

  api::Reply send(const api::Request& request) override {
    if (const auto opened = open(); !opened) return {0, opened.error().cause};
    return board_->handle(request, board::wall_clock());
  }

 private:
  // Each request tries again, since a full disk can be mended while the arcade is open.
  Result<> open() {
    if (board_) return Done{};
    if (const auto made = make_private_folder(folder_); !made)
      return Error{made.error().in_file(folder_.string())};
    auto opened = board::Board::open(folder_, games_);
    if (!opened) return opened.error();
    board_ = *std::move(opened);
    return Done{};
  }

  Path folder_;
  const Registry& games_;
  std::unique_ptr<board::Board> board_;
};

}  // namespace

std::unique_ptr<BoardClient> board_of_player(const Folders& folders, const Registry& games) {
  return std::make_unique<LocalBoard>(folders.data / "board", games);
}

}  // namespace tickade::native
