// The board of a day, kept live.
#include "client/screens/daily/paging.hpp"
#include "client/screens/daily/screens.hpp"
#include "client/screens/menu.hpp"
#include "client/screens/page_parts.hpp"
#include "client/view/clock_text.hpp"

namespace tickade {
namespace {

constexpr auto lists = std::to_array<std::string_view>({"players", "bots", "apart"});

class StandingsScreen final : public Menu {
 public:
  StandingsScreen(const Ui& shared, const Registry& games, BoardClient& board, const Daily& daily,
                  Notices& notices)
      : Menu(shared), games_(games), board_(board), daily_(daily), notices_(notices) {}

  std::string address() const override { return address::board; }

  void advance(Micros elapsed) override {
    standings_.follow(board_api::standings(chosen_day_, paging_.wanted(), lists[list_]), elapsed);
    if (const auto& shown = standings_.latest(); shown && !shown->game.empty())
      day_.follow(board_api::day_detail(shown->day), elapsed);
  }

 private:
  void compose(PageWriter& page) override {
    page.kind = "board";
    page.title = say("board");
    if (!write_waiting(page, ui.words, standings_)) return;

    const api::Standings& standings = *standings_.latest();
    const Game* game = version_played(standings);
    page.heading = say(standings.closed ? "board.final" : "board");
    if (game) page.title = ui.words.full_title_of(*game, games_);
    if (game == nullptr && !standings.game.empty())
      page.text(ui.words.explain(needs_newer_tickade(standings.game)), Tone::warning);
    if (standings.voided) page.text(say("board.voided"), Tone::warning);
    if (standings.total == 0) page.text(say("board.empty"), Tone::quiet);
    write_medals(page, ui.words, standings.medals,
                 standings.you ? std::optional(standings.you->score) : std::nullopt);
    if (game) page.fact(say("par"), concat(standings.par));
    if (standings.total > 0 || standings.you) write_table(page, standings, game ? game->info().hz : 0);
    write_buttons(page, standings);
  }

  // A ranking does not name its rules, so the newest version stands in until the day's details have come.
  const Game* version_played(const api::Standings& standings) const {
    const auto& day = day_.latest();
    return day && day->day == standings.day ? games_.find(day->game, day->rules)
                                            : games_.newest(standings.game);
  }

  void write_table(PageWriter& page, const api::Standings& standings, i32 hz) const {
    page.columns = {
        {"#", true}, {say("name")}, {say("score"), true}, {say("time"), true}, {say("board.notes")}};
    paging_.write_rows(page, standings.entries, standings.you, [&](const api::Entry& entry) {
      return std::vector{entry.rank > 0 ? concat(entry.rank) : "-", entry.name, concat(entry.score),
                         hz > 0 ? clock_text(std::max(0, entry.ticks) / hz) : "", notes_on(entry, standings)};
    });
  }

  void write_buttons(PageWriter& page, const api::Standings& standings) {
    const Day day = chosen_day_.value_or(standings.day);
    page.choice(say("day"), day.text(), [this, day](i32 step) {
      const auto& today = daily_.today();
      chosen_day_ = today && day + step >= today->day ? std::nullopt : std::optional(day + step);
      paging_.rewind();
    });
    paging_.write_choice(page, ui.words, standings.total);
    if (list_ > 0 || standings.bots + standings.apart > 0) {
      page.choice(say("board.list"), say(concat("board.list.", lists[list_])), [this](i32 step) {
        list_ = wrap(list_ + step, count_of(lists));
        paging_.rewind();
      });
    }
    if (!standings.entries.empty()) {
      page.button({.label = say("board.runs")},
                  [this, entries = standings.entries] { ui.navigator.list_runs(entries); });
    }
    if (standings.closed && version_played(standings)) {
      page.button({.label = say("board.replay_day")}, [this, day = standings.day] { play_day(day); });
    }
    link(page, {.label = say("week"), .address = address::week});
    link(page, {.label = say("records"), .address = address::records});
  }

  std::string notes_on(const api::Entry& entry, const api::Standings& standings) const {
    std::string notes;
    const auto add = [&](const std::string& key) {
      if (!ui.words.knows(key)) return;
      notes += (notes.empty() ? "" : ", ") + say(key, {{"count", concat(entry.resumes)}});
    };
    const auto medal = standings.medals ? standings.medals->won_by(entry.score) : std::nullopt;
    if (medal) add(concat("medal.", name_of(*medal)));
    add("front_end." + entry.front_end);
    add("timing." + entry.timing);
    if (!entry.finished) add("board.provisional");
    if (entry.resumes > 0) add("board.resumed");
    return notes;
  }

  void play_day(Day day) {
    board_.send(
        board_api::day_detail(day), while_open([this](const auto& result) {
          const auto& past = result.message;
          if (!past || !past->seed) return notices_.show(ui.words.explain(result.failure));
          if (ui.navigator.top() != this) return;
          ui.navigator.play(
              {.mode = PlayMode::challenge,
               .setup = {past->game, past->rules, *past->seed, past->param, 1, {past->map, past->map_text}},
               .song = {past->song, past->song_text},
               .medals = past->medals});
        }));
  }

  const Registry& games_;
  BoardClient& board_;
  const Daily& daily_;
  Notices& notices_;
  Polled<api::Standings> standings_{board_};
  Polled<api::DayDetail> day_{board_, 600 * second};  // its rules never change
  std::optional<Day> chosen_day_;                     // none for today, whichever that is by now
  Paging paging_;
  i32 list_ = 0;
};

}  // namespace

ScreenPtr standings_screen(const Ui& ui, const Registry& games, BoardClient& board, const Daily& daily,
                           Notices& notices) {
  return std::make_unique<StandingsScreen>(ui, games, board, daily, notices);
}

}  // namespace tickade
