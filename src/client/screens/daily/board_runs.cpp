// The rows of one page of a board, as runs to open.
#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"

namespace tickade {
namespace {

class BoardRunsScreen final : public Menu {
 public:
  BoardRunsScreen(Arcade& owner, std::vector<api::Entry> entries)
      : Menu(owner), entries_(std::move(entries)) {}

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
    arcade.daily.link().call<std::string>(
        "GET", concat("/runs/", run), "", while_open([this](const auto& response) {
          refusal_ = explain(arcade, response.failure);
          if (response.message && arcade.top() == this)
            open_run(arcade, verify_replay(*response.message, arcade.games));
        }));
  }

  std::string address_ = arcade.address_above("runs");
  std::vector<api::Entry> entries_;
  std::string refusal_;
};

}  // namespace

ScreenPtr board_runs_screen(Arcade& arcade, std::vector<api::Entry> entries) {
  return std::make_unique<BoardRunsScreen>(arcade, std::move(entries));
}

}  // namespace tickade
