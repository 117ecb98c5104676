// The best ranked run of each game.
#include "client/screens/daily/paging.hpp"
#include "client/screens/daily/screens.hpp"
#include "client/screens/menu.hpp"
#include "client/screens/page_parts.hpp"

namespace tickade {
namespace {

class RecordsScreen final : public Menu {
 public:
  RecordsScreen(const Ui& shared, const Registry& games, BoardClient& board)
      : Menu(shared), games_(games), records_(board) {}

  std::string address() const override { return address::records; }
  void advance(Micros elapsed) override { records_.follow(board_api::records(), elapsed); }

 private:
  void compose(PageWriter& page) override {
    page.kind = "board";
    page.heading = say("board");
    page.title = say("records");
    if (!write_waiting(page, ui.words, records_)) return;

    const std::vector<api::Record>& records = records_.latest()->records;
    if (records.empty()) return page.text(say("board.empty"), Tone::quiet);
    page.columns = {{say("game")}, {say("name")}, {say("score"), true}, {say("day")}};
    bool warned = false;
    for (const api::Record& record : paging_.part_of(records)) {
      const Game* game = games_.find(record.game, record.rules);
      if (game == nullptr && !std::exchange(warned, true))
        page.text(ui.words.explain(needs_newer_tickade(record.game)), Tone::warning);
      page.rows.push_back({{game ? ui.words.full_title_of(*game, games_) : record.game, record.entry.name,
                            concat(record.entry.score), record.day.text()}});
    }
    paging_.write_choice(page, ui.words, count_of(records));
  }

  const Registry& games_;
  Polled<api::Records> records_;
  Paging paging_;
};

}  // namespace

ScreenPtr records_screen(const Ui& ui, const Registry& games, BoardClient& board) {
  return std::make_unique<RecordsScreen>(ui, games, board);
}

}  // namespace tickade
