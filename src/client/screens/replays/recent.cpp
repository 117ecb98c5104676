// The player's latest runs.
#include "client/screens/menu.hpp"
#include "client/screens/replays/screens.hpp"
#include "client/view/clock_text.hpp"
#include "engine/replay/link.hpp"

namespace tickade {
namespace {

class RecentScreen final : public Menu {
 public:
  RecentScreen(const Ui& shared, const Registry& games, const History& history, Transfers& transfers,
               const Capabilities& can)
      : Menu(shared), games_(games), history_(history), transfers_(transfers), can_(can) {}

  std::string address() const override { return address::runs; }

  // A race begun from here adds a run, so the list is read each time that it comes back into view.
  void uncovered() override {
    history_.load_recent(while_open([this](const std::vector<std::string>& runs) {
      runs_.clear();
      for (const std::string& packed : runs) {
        if (const auto run = unpack_replay(packed, games_)) runs_.push_back(run->replay);
      }
    }));
  }

 private:
  void compose(PageWriter& page) override {
    page.kind = "list";
    page.title = say("recent");
    if (runs_.empty()) page.text(say("recent.none"), Tone::quiet);
    for (const Replay& replay : runs_) {
      const Game& game = *games_.find(replay.setup.game, replay.setup.rules);
      page.button({.label = concat(ui.words.full_title_of(game, games_), ", ",
                                   clock_text(replay.summary.ticks / game.info().hz)),
                   .value = concat(replay.summary.scores.front())},
                  [this, &replay] { ui.navigator.open_replay(replay.text()); });
    }
    if (can_.pick_files) page.button({.label = say("recent.open")}, [this] { transfers_.pick_file(); });
  }

  const Registry& games_;
  const History& history_;
  Transfers& transfers_;
  const Capabilities& can_;
  std::vector<Replay> runs_;
};

}  // namespace

ScreenPtr recent_screen(const Ui& ui, const Registry& games, const History& history, Transfers& transfers,
                        const Capabilities& can) {
  return std::make_unique<RecentScreen>(ui, games, history, transfers, can);
}

}  // namespace tickade
