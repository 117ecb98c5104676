// One game in free play: how to play it, and on which map.
#include "engine/cabinet/screens/screens.hpp"
#include "engine/cabinet/screens/wording.hpp"
#include "engine/replay/link.hpp"

namespace tickade {
namespace {

class GameScreen final : public Menu {
 public:
  GameScreen(Arcade& owner, const Game& game) : Menu(owner), game_(game) {}

  std::string address() const override { return concat("games/", game_.id()); }

 private:
  Setup setup(u32 seed) const {
    Setup setup = game_.setup(seed);
    setup.map = game_.maps()[map_];
    return setup;
  }

  void compose(PageWriter& page) override {
    const NamedMap& map = game_.maps()[map_];
    page.kind = "game";
    page.heading = say("free_play");
    page.title = game_.title(arcade.language());
    write_how_to_play(arcade, game_, page);
    const auto best = arcade.profile.best(game_, map);
    if (best) page.fact(say("best"), concat(*best));

    page.button({.label = say("play"), .enabled = arcade.lack_of_room(game_).empty()}, [this] {
      start_play(arcade, {Mode::free, setup(arcade.fresh_seed())});
    });
    if (game_.maps().size() > 1) {
      page.choice(say("map"), map.name,
                  [this](i32 step) { map_ = wrap(map_ + step, count_of(game_.maps())); });
    }
    if (best) page.button({.label = say("run.race_best")}, [this] { race_best(); });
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

  const Game& game_;
  i32 map_ = 0;
};

}  // namespace

ScreenPtr game_screen(Arcade& arcade, const Game& game) { return std::make_unique<GameScreen>(arcade, game); }

}  // namespace tickade
