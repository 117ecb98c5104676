// Watching a replay: at any speed, tick by tick, and ready to be taken over.
#include <algorithm>

#include "client/play/timeline.hpp"
#include "client/screens/menu.hpp"
#include "client/screens/screens.hpp"
#include "engine/present/ending.hpp"

namespace tickade {
namespace {

constexpr std::array speeds_in_quarters{1, 2, 4, 8, 16, 32, 64};
constexpr i32 normal_speed = 2;
constexpr i32 skip_seconds = 5;

class TheatreMenu final : public Menu {
 public:
  TheatreMenu(Arcade& owner, const Replay& replay, Playback& playback)
      : Menu(owner), replay_(replay), playback_(playback) {}

  std::string address() const override { return address_; }
  void advance(Micros /*elapsed*/) override {}

 private:
  void compose(PageWriter& page) override {
    const Run& run = playback_.run();
    page.kind = "theatre";
    page.title = say("theatre");
    page.back.clear();
    page.text(say(arcade.hands == InputDevice::pad ? "theatre.hint.pad" : "theatre.hint"), Tone::quiet);
    page.fact(say("score"), concat(run.score()));
    page.fact(say("theatre.tick"), concat(run.ticks(), " / ", playback_.length()));

    page.button({.label = say("theatre.resume")}, [this] { arcade.pop(); });
    if (!playback_.marks().empty()) {
      page.choice(say("theatre.event"), clock_text(run.ticks() / run.info().hz),
                  [this](i32 step) { go_to_mark(step); });
    }
    page.button({.label = say("theatre.take_over"), .enabled = !run.over()}, [this] {
      PlayOptions match = match_of(replay_);
      match.head_start = replay_.inputs.slice(0, playback_.tick());
      arcade.pop();
      start_play(arcade, match);
    });
    page.button({.label = say(arcade.depth() > 2 ? "leave" : "quit")},
                [this] { arcade.pop_to(arcade.depth() - 2); });
  }

  void go_to_mark(i32 step) {
    i32 wanted = step > 0 ? playback_.length() : 0;
    for (const Playback::Mark& mark : playback_.marks()) {
      if (step > 0 && mark.tick > playback_.tick()) wanted = std::min(wanted, mark.tick);
      if (step < 0 && mark.tick < playback_.tick()) wanted = mark.tick;
    }
    playback_.seek(wanted);
  }

  void illustrate(View& view) override {
    playback_.run().render(arcade.picture);
    view.picture = &arcade.picture;
  }

  std::string address_ = arcade.top()->address();
  const Replay& replay_;  // both belong to the theatre beneath
  Playback& playback_;
};

class TheatreScreen final : public Screen {
 public:
  TheatreScreen(Arcade& owner, ReplayPtr run)
      : Screen(owner), run_(std::move(run)), playback_(run_->replay, *run_->run), pacer_(hz()) {}

  std::string address() const override { return address_; }
  SongChoice song() const override {
    return is_running() ? SongChoice{run_->replay.notes.song} : SongChoice{};
  }

  void show(View& view) override {
    const Run& run = playback_.run();
    run.render(arcade.picture);
    if (is_running()) effects_.draw(arcade.picture, arcade.motion());
    draw_timeline(arcade.picture, playback_);
    view.picture = &arcade.picture;

    const std::string pace = paused_ ? concat(arcade.say("theatre.tick"), " ", run.ticks())
                                     : concat("x", Fixed(speeds_in_quarters[speed_]) / 4);
    view.stage = {
        concat(clock_text(run.ticks() / hz()), " / ", clock_text(playback_.length() / hz()), "  ", pace),
        {arcade.say(arcade.hands == InputDevice::pad ? "theatre.hint.pad" : "theatre.hint"),
         arcade.say("theatre.menu", {{"key", arcade.key_name(Action::pause)}})},
        ending_of(run, arcade.phrases, arcade.language()),
        {.taps = button::all},
        run.info().window_scale};
  }

  void key(const Key& key) override {
    if (key.stroke == Key::Stroke::up) return;
    if (key.code.starts_with("Digit") && is_digit(key.code.back()))
      return seek(playback_.length() * (key.code.back() - '0') / 10);
    const auto action = arcade.profile.settings().bindings.action_of(key.code);
    const i32 stride = is_running() ? skip_seconds * hz() : 1;
    if (action == Action::left || action == Action::right) {
      paused_ = !is_running();
      return seek(playback_.tick() + (action == Action::left ? -stride : stride));
    }
    if (key.stroke == Key::Stroke::repeat) return;
    if (action == Action::up) speed_ = std::min(speed_ + 1, count_of(speeds_in_quarters) - 1);
    if (action == Action::down) speed_ = std::max(speed_ - 1, 0);
    if (action == Action::a) play_or_pause();
    if (action == Action::pause) back();
  }

  void back() override { arcade.push(std::make_unique<TheatreMenu>(arcade, run_->replay, playback_)); }
  void interrupt() override { paused_ = true; }

  void advance(Micros elapsed) override {
    if (!is_running()) return;
    const Micros played = std::min(elapsed, Pacer::most_catch_up) * speeds_in_quarters[speed_] / 4;
    effects_.advance(played);
    for (i32 due = pacer_.ticks_in(played); due > 0 && is_running(); --due) {
      playback_.seek(playback_.tick() + 1);
      // Any faster, and sparks and sounds are only noise.
      if (speed_ > normal_speed + 1) continue;
      effects_.note(playback_.run().events());
      for (const Event& event : playback_.run().events()) arcade.heard.push_back(event.kind);
    }
  }

  Micros quiet_for() const override { return is_running() ? second / hz() : second; }

 private:
  i32 hz() const { return run_->run->info().hz; }
  bool is_running() const { return !paused_ && playback_.tick() < playback_.length(); }

  void seek(i32 tick) {
    playback_.seek(tick);
    effects_ = {};
  }

  void play_or_pause() {
    paused_ = is_running();
    if (playback_.tick() == playback_.length()) seek(0);
  }

  std::string address_ = arcade.address_above("watch");
  ReplayPtr run_;
  Playback playback_;
  Pacer pacer_;
  Effects effects_;
  i32 speed_ = normal_speed;
  bool paused_ = false;
};

}  // namespace

ScreenPtr theatre_screen(Arcade& arcade, ReplayPtr run) {
  return std::make_unique<TheatreScreen>(arcade, std::move(run));
}

}  // namespace tickade
