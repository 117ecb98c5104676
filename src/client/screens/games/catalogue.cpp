// A list of games to choose from, with the player's best in each.
#include "client/screens/menu.hpp"
#include "client/screens/screens.hpp"

namespace tickade {
namespace {

struct Shelf {
  std::string address;
  std::string_view title;
  std::vector<Kind> kinds;
  std::function<void(const Game&)> pick;  // by default each game is a link to its page
};

class CatalogueScreen final : public Menu {
 public:
  CatalogueScreen(Arcade& owner, Shelf shelf) : Menu(owner), shelf_(std::move(shelf)) {
    for (const Kind kind : shelf_.kinds) {
      for (const Game& game : arcade.games) {
        if (game.info().kind == kind) games_.push_back(&game);
      }
    }
  }

  std::string address() const override { return shelf_.address; }

 private:
  void compose(PageWriter& page) override {
    page.kind = "catalogue";
    page.title = say(shelf_.title);
    for (const Game* game : games_) {
      Page::Button button{
          .label = game->title(arcade.language()), .value = remark(*game), .game = std::string(game->id())};
      if (shelf_.pick) {
        page.button(std::move(button), [this, game] { shelf_.pick(*game); });
      } else {
        button.address = concat(address(), "/", game->id());
        link(page, std::move(button));
      }
    }
  }

  std::string remark(const Game& game) const {
    if (game.info().kind == Kind::versus)
      return say("catalogue.versus", {{"most", concat(game.info().players.most)}});
    if (shelf_.pick) return say("catalogue.race");
    const auto best = arcade.profile.best(game);
    return best ? say("catalogue.best", {{"score", concat(*best)}}) : "";
  }

  void illustrate(View& view) override {
    // The web shows every game's poster instead.
    if (arcade.host.front_end == FrontEnd::web || games_.empty()) return;
    const Game& game = *games_[view.page->focus];
    arcade.show_attract(view, game, game.setup(0));
  }

  Shelf shelf_;
  std::vector<const Game*> games_;
};

}  // namespace

ScreenPtr catalogue_screen(Arcade& arcade) {
  return std::make_unique<CatalogueScreen>(
      arcade, Shelf{"games", "free_play", {Kind::daily, Kind::classic, Kind::versus}});
}

ScreenPtr versus_screen(Arcade& arcade) {
  return std::make_unique<CatalogueScreen>(arcade, Shelf{"versus", "friends.here", {Kind::versus}});
}

ScreenPtr game_picker(Arcade& arcade, std::function<void(const Game&)> pick) {
  return std::make_unique<CatalogueScreen>(
      arcade, Shelf{arcade.address_above("game"), "plan.pick", {Kind::versus, Kind::daily}, std::move(pick)});
}

}  // namespace tickade
