// The points of a week's days, added up.
#include "client/screens/daily/paging.hpp"
#include "client/screens/daily/screens.hpp"
#include "client/screens/menu.hpp"
#include "client/screens/page_parts.hpp"

namespace tickade {
namespace {

class WeekScreen final : public Menu {
 public:
  WeekScreen(const Ui& shared, BoardClient& board, const Daily& daily)
      : Menu(shared), daily_(daily), week_(board) {}

  std::string address() const override { return address::week; }

  void advance(Micros elapsed) override { week_.follow(board_api::week(monday_, paging_.wanted()), elapsed); }

 private:
  void compose(PageWriter& page) override {
    page.kind = "board";
    page.heading = say("board");
    page.title = say("week");
    if (!write_waiting(page, ui.words, week_)) return;

    const api::Week& week = *week_.latest();
    if (week.total == 0) {
      page.text(say("board.empty"), Tone::quiet);
    } else {
      page.columns = {{"#", true},
                      {say("name")},
                      {say("week.points"), true},
                      {say("week.days"), true},
                      {say("week.wins"), true}};
      paging_.write_rows(page, week.entries, week.you, [](const api::WeekEntry& entry) {
        return std::vector{concat(entry.rank), entry.name, concat(entry.points), concat(entry.days),
                           concat(entry.wins)};
      });
    }
    const Day monday = monday_.value_or(week.first);
    page.choice(say("week.from"), monday.text(), [this, monday](i32 step) {
      const auto& today = daily_.today();
      if (!today || monday + 7 * step <= today->day) monday_ = monday + 7 * step;
      paging_.rewind();
    });
    paging_.write_choice(page, ui.words, week.total);
  }

  const Daily& daily_;
  Polled<api::Week> week_;
  std::optional<Day> monday_;  // none for this week
  Paging paging_;
};

}  // namespace

ScreenPtr week_screen(const Ui& ui, BoardClient& board, const Daily& daily) {
  return std::make_unique<WeekScreen>(ui, board, daily);
}

}  // namespace tickade
