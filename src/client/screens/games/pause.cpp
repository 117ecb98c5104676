// A paused run. It shows no picture, so that a ranked player cannot study one.
#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"

namespace tickade {
namespace {

class PauseScreen final : public Menu {
 public:
  PauseScreen(Arcade& owner, Pause pause) : Menu(owner), pause_(std::move(pause)) {}

  std::string address() const override { return address_; }
  bool holds_player() const override { return is_ranked(); }

  void back() override {
    if (confirming_) return confirm(false);
    if (fits()) arcade.pop();
  }

  void advance(Micros /*elapsed*/) override {
    if (!is_ranked()) return;
    const RankedTry& ranked = arcade.daily.ranked();
    if (ranked.state() != RankedTry::State::playing) return end_run();
    if (ranked.pause_left() == 0 && fits()) arcade.pop();
  }

 private:
  bool is_ranked() const { return pause_.match.mode == PlayMode::ranked; }
  bool fits() const { return arcade.lack_of_room(pause_.game).empty(); }

  void compose(PageWriter& page) override {
    page.kind = "pause";
    page.heading = pause_.game.title(arcade.language());
    page.back.clear();
    if (is_ranked()) page.fact(say("pause.left"), clock_text(arcade.daily.ranked().pause_left() / second));
    if (confirming_) {
      page.title = say("pause.end.title");
      page.text(say("pause.end.about"));
      page.button({.label = say("no_go_back")}, [this] { confirm(false); });
      page.button({.label = say("pause.end.yes")}, [this] { end_run(); });
      return;
    }
    page.title = say("pause");
    page.text(arcade.lack_of_room(pause_.game), Tone::warning);
    if (fits()) write_how_to_play(arcade, pause_.game, page);
    page.button({.label = say("pause.resume"), .enabled = fits()}, [this] { arcade.pop(); });
    if (is_ranked()) return page.button({.label = say("pause.end")}, [this] { confirm(true); });

    page.button({.label = say("restart")}, [this] {
      leave_run();
      start_play(arcade, rematch(arcade, pause_.match));
    });
    page.button({.label = say(arcade.depth() > 2 ? "leave" : "quit")}, [this] { leave_run(); });
  }

  void confirm(bool asking) {
    confirming_ = asking;
    focus(0);
  }

  void leave_run() { arcade.pop_to(arcade.depth() - 2); }

  void end_run() {
    arcade.pop();
    pause_.end_run();
  }

  std::string address_ = arcade.top()->address();
  Pause pause_;
  bool confirming_ = false;
};

}  // namespace

ScreenPtr pause_screen(Arcade& arcade, Pause pause) {
  return std::make_unique<PauseScreen>(arcade, std::move(pause));
}

}  // namespace tickade
