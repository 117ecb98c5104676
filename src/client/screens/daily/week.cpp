// The points of a week's days, added up.
#include "client/screens/paging.hpp"
#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"

namespace tickade {
namespace {

class WeekScreen final : public Menu {
 public:
  using Menu::Menu;

  std::string address() const override { return "board/week"; }

  void advance(Micros elapsed) override {
    week_.follow(arcade.daily.link(), concat("/weeks/", monday_ ? monday_->text() : "today", paging_.query()),
                 elapsed);
  }

 private:
  void compose(PageWriter& page) override {
    page.kind = "board";
    page.heading = say("board");
    page.title = say("week");
    if (!write_feed(arcade, week_, page)) return;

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
      const auto& today = arcade.daily.today();
      if (!today || monday + 7 * step <= today->day) monday_ = monday + 7 * step;
      paging_.rewind();
    });
    paging_.write_choice(arcade, page, week.total);
  }

  Feed<api::Week> week_;
  std::optional<Day> monday_;  // none for this week
  Paging paging_;
};

}  // namespace

ScreenPtr week_screen(Arcade& arcade) { return std::make_unique<WeekScreen>(arcade); }

}  // namespace tickade
