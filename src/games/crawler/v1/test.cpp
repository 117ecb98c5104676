#include <gmock/gmock.h>

#include "games/crawler/v1/game.hpp"
#include "support/scenario.hpp"

namespace tickade::crawler::v1 {
namespace {

using Game = Scenario<Crawler>;

// No pests, and a chain heading right with its head at (5, 1). It takes a step every 8 ticks.
Game tidy(const std::string& grid, i32 length = 1) {
  Game game({.map = "mushrooms: 0\n" + grid});
  game->until_pest = {};
  game->segments.clear();
  for (i32 index = 0; index < length; ++index) {
    game->segments.push({{5 - index, 1}, {5 - index, 1}, {1, 1}, static_cast<u16>(index == 0)});
  }
  return game;
}

void strike(Game& game, FixedPoint at) {
  game->darts.push({at, {}});
  game.play("0");
}

TEST(CrawlerV1, ATapIsOneStepAndTheGardenerKeepsToTheLawn) {
  Game game = tidy(".");
  game.play("4 0 4 0*10 1*60");
  EXPECT_EQ(game->gardener, centre_of({8, lawn_top}));
}

TEST(CrawlerV1, TheChainTurnsAtAMushroomAndFollowsItsHead) {
  Game game = tidy(".\n.......m", 3);
  game.play("0*24");
  EXPECT_EQ(game->segments[0].cell, (Point{5, 2}));
  EXPECT_EQ(game->segments[1].cell, (Point{6, 2}));
  EXPECT_EQ(game->segments[2].cell, (Point{6, 1}));
}

TEST(CrawlerV1, AShotSplitsTheChainAndLeavesAMushroom) {
  Game game = tidy(".", 3);
  strike(game, fixed(centre_of({4, 1})));
  game.play("0*7");
  EXPECT_EQ(game.score(), 10);
  EXPECT_EQ(game->segments[0].cell, (Point{6, 1}));
  EXPECT_EQ(game->segments[1].cell, (Point{3, 2}));
  strike(game, fixed(game->place_of(game->segments[1])));
  EXPECT_EQ(game.score(), 110);
}

TEST(CrawlerV1, AClearedWavePaysAndBringsAFasterOneWithALoneHead) {
  Game game = tidy(".", 0);
  game.play("0*61");
  EXPECT_EQ(game.score(), 500);
  EXPECT_EQ(std::ranges::count(game->segments, 1, &Segment::is_head), 2);
  EXPECT_EQ(game->speed(game.run().play().level), 1.14_fx);
}

TEST(CrawlerV1, AMushroomTakesFourHits) {
  Game game = tidy(".\n.\n.\n.\n..........m");
  for (const i32 left : {3, 2, 1, 0}) {
    ASSERT_TRUE(game.play_until(EventKind::hit, button::a));
    EXPECT_EQ((game->garden[{10, 4}].strength), left);
  }
  EXPECT_EQ(game.score(), 1);
}

TEST(CrawlerV1, ASpiderPaysMoreWhenNearAndNothingInOvertime) {
  for (const auto& [rows, ticks, points] : {std::array{1, 0, 900}, {3, 0, 600}, {5, 0, 300}, {1, 2400, 0}}) {
    Game game = tidy(".");
    game->wave_ticks = ticks;
    game->pests.push({{fixed(centre_of(gardener_start - Point{0, rows})), {}}});
    strike(game, game->pests[0].at);
    EXPECT_EQ(game.reading("pests"), 0);
    EXPECT_EQ(game.score(), points);
  }
}

TEST(CrawlerV1, AFleaSowsABareLawnAndTakesTwoHits) {
  Game game = tidy(".");
  game->until_pest[1] = 1;
  game.play("0*100");
  const i32 column = cell_under(game->pests[0].at).x;
  i32 sown = 0;
  for (i32 row = 0; row < garden_size.height; ++row) sown += sign(game->garden[{column, row}].strength);
  EXPECT_GE(sown, 2);
  strike(game, game->pests[0].at);
  EXPECT_EQ(game->pests[0].velocity.y, 3);
  strike(game, game->pests[0].at);
  EXPECT_EQ(game.score(), 200);
}

TEST(CrawlerV1, ASnailPoisonsAMushroomWhichSendsTheChainPlunging) {
  Game game = tidy(".\n.......m");
  game->pests.push({{fixed(centre_of({7, 1})), {1, 0}}, Species::snail});
  game.play("0*176");
  EXPECT_EQ(game->segments[0].cell, (Point{6, 22}));
}

TEST(CrawlerV1, RefusesAMushroomInTheWayIn) {
  EXPECT_EQ(Game::refusal("..m"), "map:1:3: the top and bottom rows must be clear");
}

}  // namespace
}  // namespace tickade::crawler::v1
