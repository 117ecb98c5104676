// The best ranked run of each game.
#include "client/screens/paging.hpp"
#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"

namespace tickade {
namespace {

class RecordsScreen final : public Menu {
 public:
  using Menu::Menu;

  std::string address() const override { return "board/records"; }
  void advance(Micros elapsed) override { records_.follow(arcade.daily.link(), "/records", elapsed); }

 private:
  void compose(PageWriter& page) override {
    page.kind = "board";
    page.heading = say("board");
    page.title = say("records");
    if (!write_feed(arcade, records_, page)) return;

    const std::vector<api::Record>& records = records_.latest()->records;
    if (records.empty()) return page.text(say("board.empty"), Tone::quiet);
    page.columns = {{say("game")}, {say("name")}, {say("score"), true}, {say("day")}};
    for (const api::Record& record : paging_.part_of(records)) {
      const Game* game = arcade.games.find(record.game);
      page.rows.push_back({{game ? game->title(arcade.language()) : record.game, record.entry.name,
                            concat(record.entry.score), record.day.text()}});
    }
    paging_.write_choice(arcade, page, count_of(records));
  }

  Feed<api::Records> records_;
  Paging paging_;
};

}  // namespace

ScreenPtr records_screen(Arcade& arcade) { return std::make_unique<RecordsScreen>(arcade); }

}  // namespace tickade
