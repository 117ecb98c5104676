// A run in play: the countdown, the game, and the moment of its end.
#include "client/screens/screens.hpp"
#include "engine/present/ending.hpp"

namespace tickade {
namespace {

constexpr i32 countdown_beats = 3;
constexpr Micros beat = 600 * millisecond;
constexpr Micros shortest_ending = 1400 * millisecond;
constexpr Micros longest_ending = 4 * second;
constexpr Micros absence = 2 * second;  // after a stall this long, the player may have walked away

class PlayScreen final : public Screen {
 public:
  PlayScreen(Arcade& owner, PlayOptions match, std::unique_ptr<Session> session, bool countdown)
      : Screen(owner), match_(std::move(match)), session_(std::move(session)), game_(session_->game()) {
    if (match_.song.name.empty()) match_.song.name = arcade.any_song();
    // A versus game counts in by itself.
    if (countdown && (game_.info().kind != Kind::versus || session_->run().ticks() > 0))
      enter(Phase::countdown);
  }

  std::string address() const override { return address_; }
  SongChoice song() const override { return phase_ == Phase::ending ? SongChoice{} : match_.song; }
  bool holds_player() const override { return is_ranked() && phase_ != Phase::ending; }

  void show(View& view) override {
    session_->draw(arcade.picture, arcade.motion());
    view.picture = &arcade.picture;
    Stage& stage = view.stage;
    stage = {game_.title(arcade.language()), {}, banner(), game_.info().controls, game_.info().window_scale};
    stage.hints = arcade.control_hints(game_, match_.people);
    stage.hints.insert(stage.hints.begin(), game_.words().say("goal", arcade.language()));
    stage.hints.push_back(
        arcade.say(can_pause() ? "hint.pause" : "pause.spent", {{"key", arcade.key_name(Action::pause)}}));
    if (match_.mode != PlayMode::free)
      stage.title += arcade.say(is_ranked() ? "stage.ranked" : "stage.unranked");
  }

  void key(const Key& key) override {
    const auto action = arcade.profile.settings().bindings.action_of(key.code);
    const bool fresh = key.stroke == Key::Stroke::down || key.stroke == Key::Stroke::tap;
    if (action == Action::pause && fresh) return back();
    if (phase_ != Phase::ending) return session_->key(key, arcade.profile.settings().bindings);

    if (action != Action::a || !fresh) return;
    const Controls controls = game_.info().controls;
    if (((controls.taps | controls.held) & button::a) == 0)
      return is_ranked() ? show_result() : restart(true);
    // The player is still firing, and would press Restart before seeing the result.
    ending_time_ = std::clamp(phase_time_ + beat, ending_time_, longest_ending);
  }

  void back() override {
    if (phase_ == Phase::ending) return show_result();
    if (can_pause()) pause();
  }

  void interrupt() override { pause(); }

  void advance(Micros elapsed) override {
    phase_time_ += elapsed;
    if (phase_ == Phase::ending) return linger(elapsed);
    if (is_ranked() && ranked().state() != RankedTry::State::playing) return end_early();

    if (elapsed > Pacer::most_catch_up) enter(Phase::countdown);
    if (elapsed > absence || !arcade.lack_of_room(game_).empty()) return pause();

    if (phase_ == Phase::running) {
      run(elapsed);
    } else if (phase_time_ >= countdown_beats * beat) {
      session_->settle_keys();
      enter(Phase::running);
    }
    if (is_ranked()) ranked().report(session_->log(), false);
  }

  Micros quiet_for() const override {
    return phase_ == Phase::countdown ? 100 * millisecond : session_->until_next_tick();
  }

  // A ranked try stays open, to be resumed.
  void leave() override {
    if (!session_ || phase_ == Phase::ending) return;
    if (is_ranked()) ranked().report(session_->log(), true);
    record();
  }

 private:
  enum class Phase : u8 { countdown, running, ending };

  bool is_ranked() const { return match_.mode == PlayMode::ranked; }
  bool can_pause() const { return !is_ranked() || ranked().pause_left() > 0; }
  RankedTry& ranked() const { return arcade.daily.ranked(); }

  void enter(Phase phase) {
    phase_ = phase;
    phase_time_ = 0;
  }

  std::string banner() const {
    if (phase_ == Phase::countdown) return concat(countdown_beats - phase_time_ / beat);
    return ending_of(session_->run(), arcade.phrases, arcade.language());
  }

  void run(Micros elapsed) {
    if (is_ranked()) ranked().count_as_play(elapsed);
    session_->advance(elapsed, arcade.heard);
    if (!session_->run().over()) return;
    finish();
    if (match_.mode == PlayMode::free && game_.info().after_end == AfterEnd::restart) restart(false);
  }

  void linger(Micros elapsed) {
    session_->advance(elapsed, arcade.heard);
    if (phase_time_ < ending_time_) return;
    const bool restarts =
        match_.mode == PlayMode::free && game_.info().after_end == AfterEnd::announce_and_restart;
    restarts ? restart(false) : show_result();
  }

  void pause() {
    session_->release_all();
    if (phase_ == Phase::ending) return;
    enter(Phase::countdown);
    if (is_ranked()) ranked().report(session_->log(), true);
    arcade.push(pause_screen(arcade, {game_, match_, [this] { end_early(); }}));
  }

  void finish() {
    enter(Phase::ending);
    if (is_ranked()) ranked().finish(session_->log());
    record();
  }

  void end_early() {
    finish();
    show_result();
  }

  Replay replay() const {
    Replay replay = session_->replay();
    replay.notes = {.day = match_.day, .song = match_.song.name};
    return replay;
  }

  void record() {
    if (session_->run().ticks() == 0) return;
    const Replay played = replay();
    const bool all_their_own = is_ranked() || match_.head_start.ticks() == 0;
    new_best_ = all_their_own && match_.setup.players == 1 && arcade.profile.offer_best(game_, played);
    arcade.profile.add_recent(played);
    arcade.storage.record(match_.setup.game, played.text(),
                          [place = replay_place_](const auto& kept) { *place = kept; });
  }

  void restart(bool countdown) {
    PlayOptions next = rematch(arcade, match_);
    next.song = match_.song;
    arcade.pop();
    start_play(arcade, next, countdown);
  }

  void show_result() {
    Replay played = replay();
    arcade.replace(result_screen(
        arcade, {address_, match_, std::move(session_), std::move(played), new_best_, replay_place_}));
  }

  std::string address_ = arcade.address_above("play");
  PlayOptions match_;
  std::unique_ptr<Session> session_;  // handed on to the result
  const Game& game_;
  Phase phase_ = Phase::running;
  Micros phase_time_ = 0;
  Micros ending_time_ = shortest_ending;
  bool new_best_ = false;
  std::shared_ptr<std::string> replay_place_ = std::make_shared<std::string>();
};

}  // namespace

void start_play(Arcade& arcade, const PlayOptions& match, bool countdown) {
  const auto game = arcade.games.named(match.setup.game);
  if (!game) return arcade.notify(game.error().cause);
  auto session = Session::start(**game, match.setup, match.head_start);
  if (!session) return arcade.notify(session.error().in_file(match.setup.map.name));
  (*session)->seat(match.people);
  if (match.ghost) (*session)->race(match.ghost->replay);
  arcade.push(std::make_unique<PlayScreen>(arcade, match, *std::move(session), countdown));
}

PlayOptions rematch(Arcade& arcade, PlayOptions match) {
  if (match.mode == PlayMode::ranked) match = {PlayMode::practice, match.setup, match.song};
  if (match.mode != PlayMode::challenge) match.setup.seed = arcade.fresh_seed();
  if (match.mode == PlayMode::free) match.song = {};
  return match;
}

}  // namespace tickade
