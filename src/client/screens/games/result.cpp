// How a run went, and for a ranked one what the board made of it.
#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"
#include "client/view/players.hpp"
#include "engine/present/ending.hpp"

namespace tickade {
namespace {

class ResultScreen final : public Menu {
 public:
  ResultScreen(Arcade& owner, FinishedRun played) : Menu(owner), played_(std::move(played)) {}

  std::string address() const override { return played_.address; }

  // The picture is a still.
  void advance(Micros /*elapsed*/) override {}
  Micros quiet_for() const override { return second; }

 private:
  void compose(PageWriter& page) override {
    const Game& game = played_.session->game();
    const Run& run = played_.session->run();
    const bool ranked = played_.match.mode == PlayMode::ranked;
    page.kind = "result";
    page.heading = game.title(arcade.language());
    page.title = run.over() ? ending_of(run, arcade.phrases, arcade.language()) : say("result.stopped");

    if (ranked) write_verdict(arcade, page);
    if (played_.new_best) page.text(say("result.new_best"), Tone::strong);
    if (!played_.replay_place->empty())
      page.text(say("result.replay", {{"place", *played_.replay_place}}), Tone::quiet);

    run.progress().players == 1 ? page.fact(say("score"), concat(run.score())) : write_places(page, run);
    if (const ReplayPtr& ghost = played_.match.ghost) page.fact(say("ghost"), concat(ghost->run->score()));
    page.fact(say("time"), clock_text(run.ticks() / game.info().hz));
    ranked ? write_standing(page) : write_best(page, game);

    page.button({.label = say(ranked ? "result.practise" : "restart")}, [this] {
      arcade.pop();
      start_play(arcade, rematch(arcade, played_.match));
    });
    if (ranked) {
      link(page, {.label = say("board"), .address = "board"});
      offer_to_share(arcade, page);
    }
    page.button({.label = say("run")},
                [this] { open_run(arcade, verify_replay(played_.replay.text(), arcade.games)); });
    if (ranked) return link(page, {.label = say("home")});
    page.button({.label = say(arcade.depth() > 1 ? "leave" : "quit")}, [this] { arcade.pop(); });
  }

  void write_places(PageWriter& page, const Run& run) const {
    const auto scores = std::span(run.progress().scores).first(run.progress().players);
    page.columns = {{"#", true}, {say("name")}, {say("score"), true}};
    for (const i32 slot : best_first(scores)) {
      const auto better = std::ranges::count_if(scores, [&](i32 score) { return score > scores[slot]; });
      const bool person = slot < played_.match.people;
      const std::string name = concat(say("slot", {{"number", concat(slot + 1)}}), " ", emblem_of(slot),
                                      person ? "" : say("slot.bot"));
      page.rows.push_back({{concat(better + 1), name, concat(scores[slot])}, person});
    }
  }

  void write_standing(PageWriter& page) const {
    const RankedTry& ranked = arcade.daily.ranked();
    if (ranked.state() != RankedTry::State::verified) return;
    if (ranked.receipt().rank > 0) page.fact(say("rank"), concat(ranked.receipt().rank));
    const auto& today = arcade.daily.today();
    if (!today || today->day != ranked.day()) return;
    page.fact(say("par"), concat(today->par));
    if (today->you && today->you->streak > 1) page.fact(say("streak"), concat(today->you->streak));
  }

  void write_best(PageWriter& page, const Game& game) const {
    if (const auto best = arcade.profile.best(game, played_.match.setup.map))
      page.fact(say("best"), concat(*best));
  }

  void illustrate(View& view) override {
    played_.session->run().render(arcade.picture);
    view.picture = &arcade.picture;
  }

  FinishedRun played_;
};

}  // namespace

ScreenPtr result_screen(Arcade& arcade, FinishedRun played) {
  return std::make_unique<ResultScreen>(arcade, std::move(played));
}

}  // namespace tickade
