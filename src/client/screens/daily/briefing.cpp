// How to play today's game, and the choice between practice and the ranked try.
#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"

namespace tickade {
namespace {

class BriefingScreen final : public Menu {
 public:
  explicit BriefingScreen(Arcade& owner) : Menu(owner), daily_(owner.daily) { daily_.refresh(); }

  std::string address() const override { return "today"; }
  // The try may be spent already, so its game must find this screen here.
  bool holds_player() const override { return starting_; }
  void back() override {
    if (!starting_) Menu::back();
  }

 private:
  void compose(PageWriter& page) override {
    page.kind = "briefing";
    if (!write_today(arcade, page)) return;
    write_how_to_play(arcade, *daily_.game(), page);
    page.text(refusal_, Tone::warning);
    if (daily_.has_board()) page.fact(say("par"), concat(daily_.today()->par));

    const bool ready = !starting_ && arcade.lack_of_room(*daily_.game()).empty();
    if (const auto& you = daily_.today()->you; you && you->unfinished_day) {
      page.button({.label = say("try.resume_earlier"), .enabled = ready},
                  [this, day = *you->unfinished_day] { start_try(day); });
    }
    if (!daily_.has_board()) {
      page.text(say("briefing.unranked"), Tone::quiet);
      page.button({.label = say("home.play"), .enabled = ready},
                  [this] { play(PlayMode::challenge, daily_.boardless_seed()); });
    } else if (daily_.can_try()) {
      offer_try(page, ready);
    } else if (daily_.ranked().state() == RankedTry::State::pending) {
      write_verdict(arcade, page);
    } else if (daily_.ranked().state() != RankedTry::State::interrupted) {
      page.text(say("error.no_tries_left"), Tone::quiet);
    }
    page.button({.label = say("practise"), .enabled = ready},
                [this] { play(PlayMode::practice, arcade.fresh_seed()); });
  }

  void offer_try(PageWriter& page, bool ready) {
    const auto& you = daily_.today()->you;
    const bool resumes = you && you->attempt_open;
    if (!resumes) {
      const i32 tries = you ? you->tries_left : 1;
      page.text(say(tries == 1 ? "briefing.one_try" : "briefing.tries", {{"count", concat(tries)}}),
                Tone::quiet);
    }
    page.button({.label = say(resumes ? "try.resume" : "try.start"), .enabled = ready}, [this] {
      const Day day = daily_.today()->day;
      if (daily_.link().signed_in()) return start_try(day);
      ask_to_join(arcade, [this, day] { start_try(day); });
    });
  }

  void illustrate(View& view) override { illustrate_today(arcade, view); }

  void play(PlayMode mode, u32 seed) {
    refusal_.clear();
    start_play(arcade, {mode, daily_.setup(seed), {daily_.today()->song, daily_.today()->song_text}});
  }

  void start_try(Day day) {
    if (daily_.game() == nullptr || !arcade.lack_of_room(*daily_.game()).empty()) return;
    starting_ = true;
    daily_.start_try(day, while_open([this](const Response<api::Attempt>& response) {
                       starting_ = false;
                       refusal_ = explain(arcade, response.failure);
                       if (!response.message) return;
                       const RankedTry& ranked = daily_.ranked();
                       start_play(arcade, {.mode = PlayMode::ranked,
                                           .setup = ranked.setup(),
                                           .song = {response.message->song, response.message->song_text},
                                           .day = ranked.day().text(),
                                           .head_start = ranked.log()});
                     }));
  }

  Daily& daily_;
  bool starting_ = false;
  std::string refusal_;
};

}  // namespace

ScreenPtr briefing_screen(Arcade& arcade) { return std::make_unique<BriefingScreen>(arcade); }

}  // namespace tickade
