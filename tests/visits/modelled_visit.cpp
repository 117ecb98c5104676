#include "visits/modelled_visit.hpp"

#include <algorithm>

#include "client/io/key_value_file.hpp"
#include "engine/replay/replay.hpp"

namespace tickade::test {
namespace {

constexpr Micros day_length = 86'400 * second;
constexpr Micros frame_time = 200 * millisecond;
// Four troubles of ten minutes still end within the hour for which a day stays open.
constexpr i32 most_troubles = 4;
constexpr Micros patience = 55 * 60 * second;

class ModelledVisit {
 public:
  ModelledVisit(TroubledWorld& world, const VisitPlan& plan)
      : world_(world), plan_(plan), dice_(world.dice()) {}

  VisitReport run() && {
    const Day day{static_cast<i32>(world_.now() / day_length) + 2};
    const Micros before_midnight = dice_.one_in(3) ? dice_.between(1, 90) * second : day_length / 2;
    world_.clock_error = 0;
    world_.advance_to((day.number + 1) * day_length - before_midnight);
    began_ = world_.now();
    open_tab();
    for (i32 troubles = dice_.between(0, most_troubles); !is_over() && world_.now() < began_ + patience;) {
      if (troubles > 0 && dice_.one_in(kind_ == "play" ? 15 : 4)) {
        --troubles;
        meet_trouble();
      }
      act();
      wait(second);
    }
    note("ends on " + kind_);
    tabs_.clear();
    world_.advance_to(world_.now() + 60 * second);
    return report(day);
  }

 private:
  using Tab = TroubledWorld::Tab;

  Tab& tab() { return tabs_.back(); }
  void open_tab() { tabs_.emplace_back(world_, browser_, plan_.speed_percent); }
  void note(const std::string& what) {
    story_ += concat((world_.now() - began_) / millisecond, " ms: ", what, "\n");
  }

  void wait(Micros time) {
    const Micros step = kind_ == "play" ? frame_time : time;
    for (const Micros end = world_.now() + time; world_.now() < end;) {
      world_.advance_to(world_.now() + step);
      tab().frame();
    }
  }

  // From a second to ten minutes, and as often under half a minute as over.
  Micros some_time() {
    return (dice_.one_in(2) ? dice_.between(1000, 30'000) : dice_.between(30'000, 600'000)) * millisecond;
  }

  void meet_trouble() {
    const Micros time = some_time();
    const auto tell = [&](const char* what) { note(concat(what, ", ", time / millisecond, " ms")); };
    switch (dice_.between(plan_.network_fails ? 0 : 3, 8)) {
      case 0:
        tell("outage");
        browser_.offline_until = world_.now() + time;
        return;
      case 1:
        tell("lost replies");
        browser_.deaf_until = world_.now() + time;
        return;
      case 2:
        note("a queue at the board");
        world_.busy_until = world_.now() + dice_.between(1, 14) * second;
        return;
      case 3:
        tell("hidden tab");
        hide_tab();
        world_.advance_to(world_.now() + time);
        return tab().frame();
      case 4:
        tell("reload");
        return reload(time);
      case 5:
        note("second tab");
        hide_tab();
        return open_tab();
      case 6:
        note("back to the other tab, if any");
        hide_tab();
        tabs_.splice(tabs_.end(), tabs_, tabs_.begin());
        return tab().frame();
      case 7:
        return look_on_another_device();
      default:
        return step_clock();
    }
  }

  void hide_tab() {
    tab().client.interrupt();
    tab().serve();
  }

  void reload(Micros time_away) {
    const bool crashes = dice_.one_in(3);
    if (!crashes) tab().client.close();
    tab().serve();
    tabs_.pop_back();
    world_.advance_to(world_.now() + time_away);
    open_tab();
  }

  void step_clock() {
    if (world_.clock_error != 0) return;
    world_.clock_error = dice_.between(-10'000, 10'000) * millisecond;
    note(concat("the board's clock steps by ", world_.clock_error / millisecond, " ms"));
  }

  // The player presses Resume there, and thinks better of it if asked.
  void look_on_another_device() {
    if (!has_played_) return;
    note("second device");
    hide_tab();
    Browser& other = other_devices_.emplace_back(
        Browser{.files = {{"player/player.txt", browser_.files["player/player.txt"]}}});
    Tab phone(world_, other, 100);
    phone.client.go("today");
    for (i32 seconds = 0; seconds < 4; ++seconds) {
      world_.advance_to(world_.now() + second);
      phone.frame();
      press(phone, {"Resume yesterday's try", "Resume your ranked try"});
    }
    tab().frame();
  }

  // The first of these that the page offers.
  static bool press(Tab& tab, std::initializer_list<std::string_view> labels) {
    const std::vector<Page::Button> buttons = tab.client.view().page.value_or(Page{}).buttons;
    for (const std::string_view label : labels) {
      const auto button = std::ranges::find(buttons, label, &Page::Button::label);
      if (button == buttons.end()) continue;
      tab.client.press(static_cast<i32>(button - buttons.begin()));
      tab.serve();
      return true;
    }
    return false;
  }

  void act() {
    Client& client = tab().client;
    const std::optional<Page>& page = client.view().page;
    if (const std::string kind = page ? page->kind : "play"; std::exchange(kind_, kind) != kind) note(kind);
    if (kind_ == "play") {
      has_played_ = true;
      client.key(
          {std::array{"ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"}[dice_.below(4)], Key::Stroke::tap});
    } else if (kind_ == "pause") {
      press(tab(), {"Resume"});
    } else if (kind_ == "prompt") {
      client.set_field(plan_.name);
      press(tab(), {"Continue"});
    } else if (kind_ != "briefing") {
      client.go("today");
    } else if (!press(tab(), {"Resume here", "Resume yesterday's try", "Resume your ranked try"}) &&
               !has_played_) {
      // After midnight the page offers the next day's try, which is another visit's.
      press(tab(), {"Start the ranked try"});
    }
    tab().serve();
    // A tab that was left behind does not know that the run is finished, and waiting to be sent.
    if (kind_ == "briefing" && ++seconds_on_briefing_ % 120 == 0) reload(second);
  }

  std::vector<i32> finished_scores() const {
    std::vector<i32> scores;
    for (const std::string& text : browser_.replays) {
      const auto verified = verify_replay(text, world_.games());
      if (verified->run->over()) scores.push_back(verified->run->score());
    }
    return scores;
  }

  bool is_over() {
    return kind_ != "play" && has_played_ && browser_.files["player/try.txt"].empty() &&
           !finished_scores().empty();
  }

  VisitReport report(Day first) {
    VisitReport report{.story = story_, .finished_scores = finished_scores()};
    for (const Day day : {first, first + 1}) {
      for (const char* list : {"players", "apart"}) {
        const api::Reply reply = world_.ask({"GET", concat("/boards/", day.text(), "?list=", list)});
        if (!reply.ok()) continue;  // nobody came on that day
        const auto standings = api::from_json<api::Standings>(reply.body);
        std::ranges::copy(standings->entries, std::back_inserter(report.entries));
      }
    }
    const auto stored = KeyValueFile::parse(browser_.files["player/player.txt"]);
    const api::Reply profile = world_.ask({"GET", "/me", std::string(stored->value("token"))});
    if (profile.ok()) report.signed_in_as = api::from_json<api::Profile>(profile.body)->name;
    return report;
  }

  TroubledWorld& world_;
  const VisitPlan& plan_;
  Rng& dice_;
  Browser browser_;
  std::list<Browser> other_devices_;
  std::list<Tab> tabs_;  // the last is in front, and only it gets frames
  Micros began_ = 0;
  std::string kind_;
  bool has_played_ = false;
  i32 seconds_on_briefing_ = 0;
  std::string story_;
};

}  // namespace

VisitReport model_visit(TroubledWorld& world, const VisitPlan& plan) {
  return ModelledVisit(world, plan).run();
}

}  // namespace tickade::test
