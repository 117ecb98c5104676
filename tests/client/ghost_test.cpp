#include "client/play/ghost.hpp"

#include <gmock/gmock.h>

#include "engine/draw/pixels.hpp"
#include "games/registry.hpp"

namespace tickade {
namespace {

TEST(Ghost, ItsGapShowsInEveryGameAndCoversNothing) {
  const Registry games = all_games();
  for (const Game& game : games.all_versions()) {
    if (game.info().kind == Kind::versus) continue;
    const auto setup = game.setup(1);
    const auto run = *game.start(setup);
    // It ends at once, so the gap is the player's whole score, and no avatar is drawn.
    const Ghost ghost(Replay::of(setup, {}, *run), *run);
    while (!run->over() && run->ticks() < 600) run->step(run->bots());

    DrawList list;
    PixelPicture alone;
    PixelPicture racing;
    run->render(list);
    rasterise(list, alone);
    ghost.draw(list, *run);
    rasterise(list, racing);

    EXPECT_NE(racing.pixels, alone.pixels) << game.id();
    for (const Point at : cells_of(alone.size)) {
      const bool is_free = at.y < status_height && alone[at] == colour::black;
      ASSERT_TRUE(is_free || racing[at] == alone[at]) << game.id() << " at " << at.x << "," << at.y;
    }
  }
}

}  // namespace
}  // namespace tickade
