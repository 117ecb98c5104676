// One verified run, from wherever it came, and all that can be done with it.
#include "client/online/polled.hpp"
#include "client/screens/menu.hpp"
#include "client/screens/replays/screens.hpp"
#include "client/view/clock_text.hpp"

namespace tickade {
namespace {

class RunScreen final : public Menu {
 public:
  RunScreen(const Ui& shared, const Registry& games, BoardClient* board, const Links& links,
            Transfers& transfers, Result<VerifiedReplay> run, std::string address)
      : Menu(shared), games_(games), links_(links), transfers_(transfers), address_(std::move(address)) {
    if (run) {
      run_ = std::make_shared<const VerifiedReplay>(*std::move(run));
    } else {
      fault_ = run.error();
    }
    if (board != nullptr && ranked_day()) day_.emplace(*board);
  }

  std::string address() const override { return address_; }

  void advance(Micros elapsed) override {
    if (is_secret()) day_->follow(board_api::day_detail(*ranked_day()), elapsed);
  }

 private:
  std::optional<Day> ranked_day() const { return run_ ? Day::parse(run_->replay.notes.day) : std::nullopt; }

  // A link would give the day's seed to those who have yet to play.
  bool is_secret() const {
    if (!day_ || day_->failure().error == api::error::not_found) return false;
    return !day_->latest() || !day_->latest()->closed;
  }

  void compose(PageWriter& page) override {
    page.kind = "run";
    page.heading = say("run");
    if (!run_) {
      page.title = say("run.refused");
      return page.text(fault_.line > 0 ? fault_.in_file(say("run")) : fault_.cause, Tone::warning);
    }
    const Replay& replay = run_->replay;
    page.title = ui.words.full_title_of(*games_.find(replay.setup.game, replay.setup.rules), games_);
    page.text(say("run.verified"), Tone::quiet);
    if (is_secret()) page.text(say("run.secret"), Tone::quiet);
    if (!saved_as_.empty()) page.text(say("saved_as", {{"place", saved_as_}}), Tone::strong);
    if (!replay.notes.player.empty()) page.fact(say("name"), replay.notes.player);
    page.fact(say("score"), concat(run_->run->score()));
    page.fact(say("time"), clock_text(replay.summary.ticks / run_->run->info().hz));

    page.button({.label = say("run.race")}, [this] { ui.navigator.play(race_against(run_)); });
    page.button({.label = say("run.watch")}, [this] { ui.navigator.watch(run_); });
    page.button({.label = say("run.link"), .enabled = !is_secret()}, [this, title = page.title] {
      const std::string challenge = say("run.dare", {{"score", concat(run_->run->score())}, {"game", title}});
      ui.navigator.share(concat(challenge, "\n", links_.to_run(run_->replay)));
    });
    page.button({.label = say("run.download")}, [this, &replay] {
      transfers_.download(concat(replay.setup.game, "-", run_->run->score(), ".tkr"), replay.text(),
                          while_open([this](const std::string& place) { saved_as_ = place; }));
    });
  }

  void illustrate(ViewWriter& view) override {
    if (run_) run_->run->render(view.add_picture());
  }

  const Registry& games_;
  const Links& links_;
  Transfers& transfers_;
  std::string address_;
  ReplayPtr run_;
  Error fault_;
  std::optional<Polled<api::DayDetail>> day_;  // of a run that was ranked on a board
  std::string saved_as_;
};

}  // namespace

ScreenPtr run_screen(const Ui& ui, const Registry& games, BoardClient* board, const Links& links,
                     Transfers& transfers, Result<VerifiedReplay> run, std::string address) {
  return std::make_unique<RunScreen>(ui, games, board, links, transfers, std::move(run), std::move(address));
}

}  // namespace tickade
