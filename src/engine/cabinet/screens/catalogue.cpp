// Every game, with the player's best in each.
#include "engine/cabinet/menu.hpp"
#include "engine/cabinet/screens/screens.hpp"

namespace tickade {
namespace {

class CatalogueScreen final : public Menu {
 public:
  using Menu::Menu;

  std::string address() const override { return "games"; }

 private:
  void compose(PageWriter& page) override {
    page.kind = "catalogue";
    page.title = say("free_play");
    for (const Game& game : arcade.games) {
      const auto best = arcade.profile.best(game);
      link(page, {.label = game.title(arcade.language()),
                  .value = best ? say("catalogue.best", {{"score", concat(*best)}}) : "",
                  .address = concat("games/", game.id()),
                  .game = std::string(game.id())});
    }
  }

  void illustrate(View& view) override {
    // The web shows every game's poster instead.
    if (arcade.host.front_end == FrontEnd::web) return;
    const Game& game = *(arcade.games.begin() + view.page->focus);
    arcade.show_attract(view, game, game.setup(0));
  }
};

}  // namespace

ScreenPtr catalogue_screen(Arcade& arcade) { return std::make_unique<CatalogueScreen>(arcade); }

}  // namespace tickade
