// One verified run, from wherever it came, and all that can be done with it.
#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"
#include "engine/replay/link.hpp"

namespace tickade {
namespace {

class RunScreen final : public Menu {
 public:
  RunScreen(Arcade& owner, Result<VerifiedReplay> run, std::string address)
      : Menu(owner), address_(std::move(address)) {
    if (run) {
      run_ = std::make_shared<const VerifiedReplay>(*std::move(run));
    } else {
      fault_ = run.error();
    }
  }

  std::string address() const override { return address_; }

  void advance(Micros elapsed) override {
    if (is_secret()) day_.follow(arcade.daily.link(), "/days/" + ranked_day()->text(), elapsed);
  }

 private:
  std::optional<Day> ranked_day() const { return run_ ? Day::parse(run_->replay.notes.day) : std::nullopt; }

  // A link would give the day's seed to those who have yet to play.
  bool is_secret() const {
    if (!arcade.daily.has_board() || !ranked_day() || day_.failure().error == api::error::not_found)
      return false;
    return !day_.latest() || !day_.latest()->closed;
  }

  void compose(PageWriter& page) override {
    page.kind = "run";
    page.heading = say("run");
    if (!run_) {
      page.title = say("run.refused");
      return page.text(fault_.line > 0 ? fault_.in_file(say("run")) : fault_.cause, Tone::warning);
    }
    const Replay& replay = run_->replay;
    page.title = arcade.games.find(replay.setup.game)->title(arcade.language());
    page.text(say("run.verified"), Tone::quiet);
    if (is_secret()) page.text(say("run.secret"), Tone::quiet);
    if (!saved_as_.empty()) page.text(say("saved_as", {{"place", saved_as_}}), Tone::strong);
    if (!replay.notes.player.empty()) page.fact(say("name"), replay.notes.player);
    page.fact(say("score"), concat(run_->run->score()));
    page.fact(say("time"), clock_text(replay.summary.ticks / run_->run->info().hz));

    page.button({.label = say("run.race")}, [this] { start_play(arcade, race_against(run_)); });
    page.button({.label = say("run.watch")}, [this] { arcade.push(theatre_screen(arcade, run_)); });
    page.button({.label = say("run.link"), .enabled = !is_secret()}, [this, title = page.title] {
      const std::string dare = say("run.dare", {{"score", concat(run_->run->score())}, {"game", title}});
      arcade.push(share_screen(
          arcade, concat(dare, "\n", arcade.host.board_url, link_marker, pack_replay(run_->replay))));
    });
    page.button({.label = say("run.download")}, [this, &replay] {
      arcade.storage.download(concat(replay.setup.game, "-", run_->run->score(), ".tkr"), replay.text(),
                              while_open([this](const std::string& place) { saved_as_ = place; }));
    });
  }

  void illustrate(View& view) override {
    if (!run_) return;
    run_->run->render(arcade.picture);
    view.picture = &arcade.picture;
  }

  std::string address_;
  ReplayPtr run_;
  Error fault_;
  Feed<api::DayDetail> day_;
  std::string saved_as_;
};

}  // namespace

ScreenPtr run_screen(Arcade& arcade, Result<VerifiedReplay> run, std::string address) {
  return std::make_unique<RunScreen>(arcade, std::move(run), std::move(address));
}

void open_run(Arcade& arcade, Result<VerifiedReplay> run) {
  arcade.push(run_screen(arcade, std::move(run), arcade.address_above("run")));
}

PlayOptions match_of(const Replay& replay) {
  return {.mode = PlayMode::challenge,
          .setup = replay.setup,
          .song = {replay.notes.song},
          .day = replay.notes.day};
}

PlayOptions race_against(ReplayPtr run) {
  PlayOptions match = match_of(run->replay);
  match.ghost = std::move(run);
  return match;
}

}  // namespace tickade
