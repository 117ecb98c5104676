// One game in free play: how to play it, on which map, and with whom.
#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"
#include "engine/replay/link.hpp"

namespace tickade {
namespace {

constexpr i32 usual_players = 4;

class GameScreen final : public Menu {
 public:
  GameScreen(Arcade& owner, const Game& game, std::string address)
      : Menu(owner), address_(std::move(address)), game_(game) {}

  std::string address() const override { return address_; }

 private:
  Setup setup(u32 seed) const {
    Setup setup = game_.setup(seed);
    setup.map = game_.maps()[map_];
    setup.players = players_;
    return setup;
  }

  void compose(PageWriter& page) override {
    const NamedMap& map = game_.maps()[map_];
    page.kind = "game";
    page.heading = say("free_play");
    page.title = game_.title(arcade.language());
    write_how_to_play(arcade, game_, page, people_);
    const auto best = arcade.profile.best(game_, map);
    if (best) page.fact(say("best"), concat(*best));

    page.button({.label = say("play"), .enabled = arcade.lack_of_room(game_).empty()},
                [this] { start_play(arcade, {.setup = setup(arcade.fresh_seed()), .people = people_}); });
    if (game_.info().players.most > 1) offer_slots(page);
    if (game_.maps().size() > 1) {
      page.choice(say("map"), map.name,
                  [this](i32 step) { map_ = wrap(map_ + step, count_of(game_.maps())); });
    }
    if (best) page.button({.label = say("run.race_best")}, [this] { race_best(); });
  }

  void offer_slots(PageWriter& page) {
    const Range slots = game_.info().players;
    page.choice(say("people"), concat(people_), [this, slots](i32 step) {
      people_ = 1 + wrap(people_ - 1 + step, slots.most);
      players_ = std::max(players_, people_);
    });
    page.choice(say("plan.bots"), concat(players_ - people_), [this, slots](i32 step) {
      const i32 least = std::max(slots.least, people_);
      players_ = least + wrap(players_ - least + step, slots.most - least + 1);
    });
  }

  void race_best() {
    arcade.profile.load_best(
        game_, game_.maps()[map_], while_open([this](const std::string& packed) {
          auto run = unpack_replay(packed, arcade.games);
          if (!run) return arcade.notify(say("run.best_missing"));
          if (arcade.top() == this)
            start_play(arcade, race_against(std::make_shared<const VerifiedReplay>(*std::move(run))));
        }));
  }

  void illustrate(View& view) override { arcade.show_attract(view, game_, setup(0)); }

  std::string address_;
  const Game& game_;
  i32 players_ = std::min(game_.info().players.most, std::max(game_.info().players.least, usual_players));
  i32 people_ = 1;
  i32 map_ = 0;
};

}  // namespace

ScreenPtr game_screen(Arcade& arcade, const Game& game, std::string address) {
  return std::make_unique<GameScreen>(arcade, game, std::move(address));
}

}  // namespace tickade
