// A list of games to choose from, with the player's best in each.
#include "client/screens/games/screens.hpp"
#include "client/screens/menu.hpp"

namespace tickade {
namespace {

class CatalogueScreen final : public Menu {
 public:
  CatalogueScreen(const Ui& shared, const Registry& games, const Bests& bests, Attract& attract,
                  const Capabilities& can, GameList list)
      : Menu(shared), bests_(bests), attract_(attract), can_(can), list_(std::move(list)) {
    for (const Kind kind : list_.kinds) {
      for (const Game* game : games.newest()) {
        if (game->info().kind == kind && (!list_.has || list_.has(*game))) games_.push_back(game);
      }
    }
  }

  std::string address() const override { return list_.address; }

 private:
  void compose(PageWriter& page) override {
    page.kind = "catalogue";
    page.title = say(list_.title);
    for (const Game* game : games_) {
      Page::Button button{
          .label = ui.words.title_of(*game), .value = remark(*game), .game = std::string(game->id())};
      if (list_.pick) {
        page.button(std::move(button), [this, game] { list_.pick(*game); });
      } else {
        button.address = address::under(list_.address, game->id());
        link(page, std::move(button));
      }
    }
  }

  std::string remark(const Game& game) const {
    if (game.info().kind == Kind::versus)
      return say("catalogue.versus", {{"most", concat(game.info().players.most)}});
    if (list_.pick) return say("catalogue.race");
    const auto best = bests_.score(game);
    return best ? say("catalogue.best", {{"score", concat(*best)}}) : "";
  }

  void illustrate(ViewWriter& view) override {
    if (can_.show_posters || games_.empty()) return;
    const Game& game = *games_[view.page->focus];
    attract_.show(view, game, game.setup(0));
  }

  const Bests& bests_;
  Attract& attract_;
  const Capabilities& can_;
  GameList list_;
  std::vector<const Game*> games_;
};

}  // namespace

ScreenPtr catalogue_screen(const Ui& ui, const Registry& games, const Bests& bests, Attract& attract,
                           const Capabilities& can, GameList list) {
  return std::make_unique<CatalogueScreen>(ui, games, bests, attract, can, std::move(list));
}

}  // namespace tickade
