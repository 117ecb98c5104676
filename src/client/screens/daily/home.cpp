// Today's game, the time until the next, and the way to everything else.
#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"

namespace tickade {
namespace {

class HomeScreen final : public Menu {
 public:
  using Menu::Menu;

  std::string address() const override { return ""; }

  // Only Q quits, so that one Escape too many does not.
  void back() override {}
  void key(const Key& key) override {
    const bool fresh = key.stroke == Key::Stroke::down || key.stroke == Key::Stroke::tap;
    if (key.code == "KeyQ" && fresh && can_quit()) return arcade.quit();
    Menu::key(key);
  }

 private:
  bool can_quit() const { return arcade.host.front_end != FrontEnd::web; }

  void compose(PageWriter& page) override {
    Daily& daily = arcade.daily;
    page.kind = "home";
    page.back.clear();
    if (write_today(arcade, page)) page.text(daily.game()->words().say("goal", arcade.language()));
    if (daily.today()) {
      if (daily.ranked().state() != RankedTry::State::verified) write_verdict(arcade, page);
      write_facts(page, *daily.today());
    }

    link(page, {.label = say(main_action()), .address = "today"});
    if (daily.has_board()) link(page, {.label = say("board"), .address = "board"});
    offer_to_share(arcade, page);
    link(page, {.label = say("free_play"), .address = "games"});
    link(page, {.label = say("friends"), .address = "rooms"});
    link(page, {.label = say("recent"), .address = "runs"});
    link(page, {.label = say("settings"), .address = "settings"});
    if (can_quit()) page.button({.label = say("quit")}, [this] { arcade.quit(); });
  }

  std::string_view main_action() const {
    const auto& today = arcade.daily.today();
    if (today && today->you &&
        (today->you->unfinished_day || (today->you->attempt_open && arcade.daily.can_try())))
      return "try.resume";
    return !today || arcade.daily.can_try() ? "home.play" : "practise";
  }

  void write_facts(PageWriter& page, const api::Today& today) const {
    if (today.you && today.you->best) {
      const api::Entry& best = *today.you->best;
      page.fact(say("your_score"), concat(best.score));
      if (best.rank > 0) page.fact(say("rank"), concat(best.rank, " / ", today.entries));
    }
    if (today.you && today.you->streak > 0) page.fact(say("streak"), concat(today.you->streak));
    page.fact(say("home.next"), clock_text(arcade.daily.seconds_left()));
  }

  void illustrate(View& view) override { illustrate_today(arcade, view); }
};

}  // namespace

ScreenPtr home_screen(Arcade& arcade) { return std::make_unique<HomeScreen>(arcade); }

}  // namespace tickade
