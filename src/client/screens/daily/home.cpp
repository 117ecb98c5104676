// Today's game, the time until the next, and the way to everything else.
#include "client/screens/daily/screens.hpp"
#include "client/screens/menu.hpp"
#include "client/screens/page_parts.hpp"
#include "client/view/clock_text.hpp"

namespace tickade {
namespace {

class HomeScreen final : public Menu {
 public:
  HomeScreen(const Ui& shared, const Daily& daily, const Links& links, Attract& attract,
             const Capabilities& can)
      : Menu(shared), daily_(daily), links_(links), attract_(attract), can_(can) {}

  std::string address() const override { return address::home; }
  Micros quiet_for() const override { return daily_.until_next_second(); }

  // Only Q quits, so that one Escape too many does not.
  void back() override {}
  void key(const Key& key) override {
    if (key.code == "KeyQ" && key.is_fresh() && can_.quit) return ui.navigator.quit();
    Menu::key(key);
  }

 private:
  void compose(PageWriter& page) override {
    page.kind = "home";
    page.back.clear();
    if (write_today(page, ui.words, daily_)) page.text(ui.words.goal_of(*daily_.game()));
    write_lockout(page, ui.words, daily_);
    if (daily_.today()) {
      if (daily_.ranked().state() != RankedTry::State::verified)
        write_verdict(page, ui.words, daily_.ranked());
      write_todays_medals(page, ui.words, daily_);
      write_facts(page, *daily_.today());
    }

    offer_way_back(page, ui, daily_);
    link(page, {.label = say(main_action()), .address = address::today});
    if (daily_.has_board()) link(page, {.label = say("board"), .address = address::board});
    offer_to_share(page, ui, daily_, links_);
    link(page, {.label = say("free_play"), .address = address::games});
    link(page, {.label = say("friends"), .address = address::rooms});
    link(page, {.label = say("recent"), .address = address::runs});
    link(page, {.label = say("settings"), .address = address::settings});
    if (can_.quit) page.button({.label = say("quit")}, [this] { ui.navigator.quit(); });
  }

  std::string_view main_action() const {
    const auto& today = daily_.today();
    if (today && today->you && (today->you->unfinished_day || (today->you->attempt_open && daily_.can_try())))
      return "try.resume";
    return !today || daily_.can_try() ? "home.play" : "practise";
  }

  void write_facts(PageWriter& page, const api::Today& today) const {
    if (today.you && today.you->best) {
      const api::Entry& best = *today.you->best;
      page.fact(say("your_score"), concat(best.score));
      if (best.rank > 0) page.fact(say("rank"), concat(best.rank, " / ", today.entries));
    }
    if (today.you && today.you->streak > 0) page.fact(say("streak"), concat(today.you->streak));
    page.fact(say("home.next"), clock_text(daily_.seconds_left()));
  }

  void illustrate(ViewWriter& view) override { illustrate_today(view, attract_, daily_); }

  const Daily& daily_;
  const Links& links_;
  Attract& attract_;
  const Capabilities& can_;
};

}  // namespace

ScreenPtr home_screen(const Ui& ui, const Daily& daily, const Links& links, Attract& attract,
                      const Capabilities& can) {
  return std::make_unique<HomeScreen>(ui, daily, links, attract, can);
}

}  // namespace tickade
