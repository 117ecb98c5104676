// The board of a day, kept live, with the player's own row always on the page.
#include <algorithm>

#include "engine/cabinet/screens/screens.hpp"
#include "engine/cabinet/screens/wording.hpp"

namespace tickade {
namespace {

constexpr i32 rows_a_page = 10;
constexpr Micros reload_every = 5 * second;

class StandingsScreen final : public Menu {
 public:
  explicit StandingsScreen(Arcade& owner) : Menu(owner) {}

  std::string address() const override { return "board"; }

  void advance(Micros elapsed) override {
    since_load_ += elapsed;
    if (!loading_ && (since_load_ >= reload_every || wanted_path() != loaded_path_)) load();
  }

 private:
  std::string wanted_path() const {
    if (!arcade.daily.today()) return "";
    return concat("/boards/", day().text(), "?offset=", page_ * rows_a_page, "&limit=", rows_a_page);
  }

  Day day() const { return arcade.daily.today()->day - days_back_; }

  void load() {
    loaded_path_ = wanted_path();
    since_load_ = 0;
    if (loaded_path_.empty()) return;
    loading_ = true;
    arcade.daily.link().call<api::Standings>("GET", loaded_path_, "",
                                             while_open([this](const auto& response) {
                                               loading_ = false;
                                               trouble_ = explain(arcade, response.failure);
                                               if (response.message) standings_ = response.message;
                                             }));
  }

  void compose(PageWriter& page) override {
    page.kind = "board";
    page.heading = say("board");
    const Game* game = standings_ ? arcade.games.find(standings_->game) : nullptr;
    page.title = game ? game->title(arcade.language()) : say("board");
    const std::string& trouble = arcade.daily.today() ? trouble_ : arcade.daily.trouble();
    if (!trouble.empty()) page.text(say("board.unreachable", {{"cause", trouble}}), Tone::warning);
    if (!standings_) return page.text(trouble.empty() ? say("loading") : "", Tone::quiet);

    standings_->total == 0 ? page.text(say("board.empty"), Tone::quiet)
                           : write_table(page, game ? game->info().hz : 0);
    page.choice(say("day"), day().text(), [this](i32 step) {
      days_back_ = std::max(0, days_back_ - step);
      page_ = 0;
    });
    if (const i32 pages = ceil_div(standings_->total, rows_a_page); pages > 1) {
      page.choice(say("page"), concat(page_ + 1, " / ", pages),
                  [this, pages](i32 step) { page_ = wrap(page_ + step, pages); });
    }
  }

  void write_table(PageWriter& page, i32 hz) const {
    page.columns = {
        {"#", true}, {say("name")}, {say("score"), true}, {say("time"), true}, {say("board.notes")}};
    const auto& you = standings_->you;
    const auto add = [&](const api::Entry& entry) {
      page.rows.push_back({{entry.rank > 0 ? concat(entry.rank) : "-", entry.name, concat(entry.score),
                            hz > 0 ? clock_text(std::max(0, entry.ticks) / hz) : "", notes_on(entry)},
                           you && you->run == entry.run});
    };
    std::ranges::for_each(standings_->entries, add);
    if (!you || std::ranges::any_of(page.rows, &Page::Row::own)) return;
    add(*you);
    if (you->rank > 0 && you->rank <= page_ * rows_a_page)
      std::ranges::rotate(page.rows, page.rows.end() - 1);
  }

  std::string notes_on(const api::Entry& entry) const {
    std::string notes;
    const auto add = [&](const std::string& key) {
      if (!arcade.phrases.find(key, Language::en)) return;
      notes += (notes.empty() ? "" : ", ") + say(key, {{"count", concat(entry.resumes)}});
    };
    add("front_end." + entry.front_end);
    add("timing." + entry.timing);
    if (!entry.finished) add("board.provisional");
    if (entry.resumes > 0) add("board.resumed");
    return notes;
  }

  i32 days_back_ = 0;
  i32 page_ = 0;
  std::optional<api::Standings> standings_;
  std::string trouble_;
  std::string loaded_path_;
  Micros since_load_ = 0;
  bool loading_ = false;
};

}  // namespace

ScreenPtr standings_screen(Arcade& arcade) { return std::make_unique<StandingsScreen>(arcade); }

}  // namespace tickade
