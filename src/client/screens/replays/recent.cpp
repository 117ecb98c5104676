// The player's latest runs.
#include "client/screens/menu.hpp"
#include "client/screens/screens.hpp"
#include "engine/replay/link.hpp"

namespace tickade {
namespace {

class RecentScreen final : public Menu {
 public:
  using Menu::Menu;

  std::string address() const override { return "runs"; }

  // A race begun from here adds a run, so the list is read each time that it comes back into view.
  void uncovered() override {
    arcade.profile.load_recent(while_open([this](const std::vector<std::string>& runs) {
      runs_.clear();
      for (const std::string& packed : runs) {
        if (const auto run = unpack_replay(packed, arcade.games)) runs_.push_back({run->replay, packed});
      }
    }));
  }

 private:
  void compose(PageWriter& page) override {
    page.kind = "list";
    page.title = say("recent");
    if (runs_.empty()) page.text(say("recent.none"), Tone::quiet);
    for (const auto& [replay, packed] : runs_) {
      const Game& game = *arcade.games.find(replay.setup.game);
      page.button({.label = concat(game.title(arcade.language()), ", ",
                                   clock_text(replay.summary.ticks / game.info().hz)),
                   .value = concat(replay.summary.scores.front())},
                  [this, run = packed] { open_run(arcade, unpack_replay(run, arcade.games)); });
    }
    if (arcade.host.front_end != FrontEnd::web) return;
    page.button({.label = say("recent.open")},
                [this] { arcade.outbox.send(io::PickFile{}, [](const IoReply&) {}); });
  }

  struct Kept {
    Replay replay;
    std::string packed;
  };

  std::vector<Kept> runs_;
};

}  // namespace

ScreenPtr recent_screen(Arcade& arcade) { return std::make_unique<RecentScreen>(arcade); }

}  // namespace tickade
