// The board of a day, kept live.
#include "client/screens/paging.hpp"
#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"

namespace tickade {
namespace {

constexpr auto lists = std::to_array<std::string_view>({"players", "bots", "apart"});

class StandingsScreen final : public Menu {
 public:
  using Menu::Menu;

  std::string address() const override { return "board"; }

  void advance(Micros elapsed) override {
    const std::string day = chosen_day_ ? chosen_day_->text() : "today";
    standings_.follow(arcade.daily.link(), concat("/boards/", day, paging_.query(), "&list=", lists[list_]),
                      elapsed);
  }

 private:
  void compose(PageWriter& page) override {
    page.kind = "board";
    page.title = say("board");
    if (!write_feed(arcade, standings_, page)) return;

    const api::Standings& standings = *standings_.latest();
    const Game* game = arcade.games.find(standings.game);
    page.heading = say(standings.closed ? "board.final" : "board");
    if (game) page.title = game->title(arcade.language());
    if (standings.voided) page.text(say("board.voided"), Tone::warning);
    if (standings.total == 0) page.text(say("board.empty"), Tone::quiet);
    if (game) page.fact(say("par"), concat(standings.par));
    if (standings.total > 0 || standings.you) write_table(page, standings, game ? game->info().hz : 0);
    write_buttons(page, standings);
  }

  void write_table(PageWriter& page, const api::Standings& standings, i32 hz) const {
    page.columns = {
        {"#", true}, {say("name")}, {say("score"), true}, {say("time"), true}, {say("board.notes")}};
    paging_.write_rows(page, standings.entries, standings.you, [&](const api::Entry& entry) {
      return std::vector{entry.rank > 0 ? concat(entry.rank) : "-", entry.name, concat(entry.score),
                         hz > 0 ? clock_text(std::max(0, entry.ticks) / hz) : "", notes_on(entry)};
    });
  }

  void write_buttons(PageWriter& page, const api::Standings& standings) {
    const Day day = chosen_day_.value_or(standings.day);
    page.choice(say("day"), day.text(), [this, day](i32 step) {
      const auto& today = arcade.daily.today();
      chosen_day_ = today && day + step >= today->day ? std::nullopt : std::optional(day + step);
      paging_.rewind();
    });
    paging_.write_choice(arcade, page, standings.total);
    if (list_ > 0 || standings.bots + standings.apart > 0) {
      page.choice(say("board.list"), say(concat("board.list.", lists[list_])), [this](i32 step) {
        list_ = wrap(list_ + step, count_of(lists));
        paging_.rewind();
      });
    }
    if (!standings.entries.empty()) {
      page.button({.label = say("board.runs")},
                  [this, entries = standings.entries] { arcade.push(board_runs_screen(arcade, entries)); });
    }
    if (standings.closed && arcade.games.find(standings.game)) {
      page.button({.label = say("board.replay_day")}, [this, day = standings.day] { play_day(day); });
    }
    link(page, {.label = say("week"), .address = "board/week"});
    link(page, {.label = say("records"), .address = "board/records"});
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

  void play_day(Day day) {
    arcade.daily.link().call<api::DayDetail>(
        "GET", "/days/" + day.text(), "", while_open([this](const auto& response) {
          const auto& past = response.message;
          if (!past || !past->seed) return arcade.notify(explain(arcade, response.failure));
          if (arcade.top() != this) return;
          start_play(arcade,
                     {PlayMode::challenge,
                      {past->game, past->rules, *past->seed, past->param, 1, {past->map, past->map_text}},
                      {past->song, past->song_text}});
        }));
  }

  Feed<api::Standings> standings_;
  std::optional<Day> chosen_day_;  // none for today, whichever that is by now
  Paging paging_;
  i32 list_ = 0;
};

}  // namespace

ScreenPtr standings_screen(Arcade& arcade) { return std::make_unique<StandingsScreen>(arcade); }

}  // namespace tickade
