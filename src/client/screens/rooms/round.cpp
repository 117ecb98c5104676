// A room's round in play, with its live table. Nothing here can pause it.
#include "client/screens/menu.hpp"
#include "client/screens/rooms/rooms.hpp"
#include "client/view/players.hpp"
#include "engine/present/ending.hpp"

namespace tickade {
namespace {

class LeavingScreen final : public Menu {
 public:
  LeavingScreen(Arcade& owner, std::function<void()> leave_room)
      : Menu(owner), leave_room_(std::move(leave_room)) {}

  std::string address() const override { return address_; }
  bool holds_player() const override { return true; }

 private:
  void compose(PageWriter& page) override {
    page.kind = "pause";
    page.title = say("round.goes_on");
    page.button({.label = say("continue")}, [this] { arcade.pop(); });
    page.button({.label = say("room.leave")}, leave_room_);
  }

  std::string address_ = arcade.top()->address();
  std::function<void()> leave_room_;
};

class RoundScreen final : public Screen {
 public:
  RoundScreen(Arcade& owner, RoomLink& link, std::function<void()> leave_room)
      : Screen(owner), link_(link), leave_room_(std::move(leave_room)) {}

  std::string address() const override { return address_; }
  SongChoice song() const override { return is_live() && !field().over() ? song_ : SongChoice{}; }
  bool holds_player() const override { return true; }
  void interrupt() override { link_.keypad.release_all(); }

  void back() override {
    interrupt();
    arcade.push(std::make_unique<LeavingScreen>(arcade, leave_room_));
  }

  void key(const Key& key) override {
    if (!is_live()) return;
    const Bindings& bindings = arcade.profile.settings().bindings;
    const auto action = bindings.action_of(key.code);
    const bool fresh = key.stroke == Key::Stroke::down || key.stroke == Key::Stroke::tap;
    if (action == Action::pause && fresh) return back();
    link_.keypad.key(key, bindings);
    if (link_.is_watching() && fresh && (action == Action::left || action == Action::right))
      link_.show_next_seat(action == Action::left ? -1 : 1);
  }

  Micros quiet_for() const override {
    if (!is_live()) return 0;
    const Micros next_tick = (link_.client.rollback()->tick() + 1) * second / field().game().info().hz + 1;
    const Micros wait = link_.client.time_until(link_.room().round->starts_at + next_tick);
    return wait > 0 ? std::min(wait, 50 * millisecond) : 10 * millisecond;
  }

  void show(View& view) override {
    if (!is_live()) return;
    const Game& game = field().game();
    link_.draw(arcade.picture);
    view.picture = &arcade.picture;
    Stage& stage = view.stage;
    stage = {game.title(arcade.language()), hints(), banner(), game.info().controls,
             game.info().window_scale,      table()};
    if (link_.is_watching()) {
      stage.title = arcade.say("round.watching", {{"name", name_at(link_.shown_seat())}});
      stage.controls = {.taps = button::left | button::right};
    } else if (field().is_race()) {
      const i32 left = netplay::race_seconds - link_.client.rollback()->tick() / game.info().hz;
      stage.title += concat(" ", clock_text(std::max(left, 0)));
    }
    if (view.notice.empty()) view.notice = warning();
  }

 private:
  // News can end the round at any moment; the room's screen then takes this one away.
  bool is_live() const { return link_.client.rollback() != nullptr; }
  const netplay::RoundRuns& field() const { return link_.client.rollback()->runs(); }

  std::string name_at(i32 seat) const {
    const auto& guests = link_.room().guests;
    const auto guest = std::ranges::find(guests, seat, &netplay::Guest::seat);
    return guest == guests.end() ? arcade.say("round.bot") : guest->name;
  }

  std::vector<std::string> hints() const {
    if (link_.is_watching()) {
      return {arcade.say("round.switch", {{"left", arcade.key_name(Action::left)},
                                          {"right", arcade.key_name(Action::right)}})};
    }
    return arcade.control_hints(field().game());
  }

  std::string warning() const {
    if (!link_.client.connected()) return arcade.say("room.reconnecting");
    if (link_.client.rollback()->desync()) return arcade.say("room.desync");
    return link_.you().forfeited ? arcade.say("room.forfeited") : arcade.lack_of_room(field().game());
  }

  std::string banner() const {
    if (const Micros wait = link_.client.time_until(link_.room().round->starts_at); wait > 0) {
      // A versus game counts in by itself.
      return field().is_race() ? concat(std::min<Micros>(wait / second + 1, 3))
                               : field().game().title(arcade.language());
    }
    const i32 shown = field().place_of(link_.shown_seat()).table;
    if (!field().over(shown)) return "";
    const Run& run = field().run(shown);
    if (field().is_race())
      return run.over() ? ending_of(run, arcade.phrases, arcade.language()) : arcade.say("ending.time");
    const auto winner = winner_of(run);
    return winner ? arcade.say("ending.winner", {{"name", name_at(*winner * field().tables() + shown)}})
                  : arcade.say("ending.draw");
  }

  // A race is listed by score. In a versus game each row has the sign that its player wears.
  std::vector<Page::Row> table() const {
    std::vector<i32> standing(field().seats());
    for (i32 seat = 0; field().is_race() && seat < field().seats(); ++seat)
      standing[seat] = field().score(seat);

    std::vector<Page::Row> rows;
    for (const i32 seat : best_first(standing)) {
      const auto [at, slot] = field().place_of(seat);
      std::string name = field().is_race() ? concat(rows.size() + 1) : concat(emblem_of(slot));
      name += " " + name_at(seat);
      if (field().is_race() && field().run(at).over()) {
        name += arcade.say("round.out");
      } else if (link_.client.rollback()->is_absent(seat)) {
        name += arcade.say("round.away");
      }
      rows.push_back({{name, concat(field().score(seat))}, seat == link_.you().seat});
    }
    return rows;
  }

  std::string address_ = arcade.address_above("play");
  RoomLink& link_;
  std::function<void()> leave_room_;
  SongChoice song_{arcade.any_song()};
};

}  // namespace

ScreenPtr round_screen(Arcade& arcade, RoomLink& link, std::function<void()> leave_room) {
  return std::make_unique<RoundScreen>(arcade, link, std::move(leave_room));
}

}  // namespace tickade
