// The rows of one page of a board, as runs to open.
#include "client/screens/daily/screens.hpp"
#include "client/screens/menu.hpp"

namespace tickade {
namespace {

class BoardRunsScreen final : public Menu {
 public:
  BoardRunsScreen(const Ui& shared, BoardClient& board, std::vector<api::Entry> entries)
      : Menu(shared), board_(board), entries_(std::move(entries)) {}

  std::string address() const override { return address_; }

 private:
  void compose(PageWriter& page) override {
    page.kind = "list";
    page.heading = say("board");
    page.title = say("board.runs");
    page.text(refusal_, Tone::warning);
    for (const api::Entry& entry : entries_) {
      page.button({.label = entry.rank > 0 ? concat(entry.rank, ". ", entry.name) : entry.name,
                   .value = concat(entry.score)},
                  [this, run = entry.run] { fetch(run); });
    }
  }

  void fetch(i64 run) {
    board_.send(board_api::replay_file(run), while_open([this](const auto& result) {
                  refusal_ = ui.words.explain(result.failure);
                  if (result.message && ui.navigator.top() == this) ui.navigator.open_replay(*result.message);
                }));
  }

  BoardClient& board_;
  std::vector<api::Entry> entries_;
  std::string address_ = ui.navigator.address_above("runs");
  std::string refusal_;
};

}  // namespace

ScreenPtr board_runs_screen(const Ui& ui, BoardClient& board, std::vector<api::Entry> entries) {
  return std::make_unique<BoardRunsScreen>(ui, board, std::move(entries));
}

}  // namespace tickade
