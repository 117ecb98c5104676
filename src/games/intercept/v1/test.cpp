#include <gmock/gmock.h>

#include "games/intercept/v1/game.hpp"
#include "support/scenario.hpp"

namespace tickade::intercept::v1 {
namespace {

using Game = Scenario<Intercept>;

// The wave is held back. The cursor is at (76, 100), and the first city at 24.
Game lull() {
  Game game;
  game->until_salvo = 0;
  return game;
}

Warhead falling(Point from, Fixed speed = 0.1_fx) { return {Flight::between(from, {from.x, ground}, speed)}; }

TEST(InterceptV1, TheNearestBatteryFiresAtTheCursor) {
  Game game = lull();
  game.play("1 0 4*60 16 0*30");
  EXPECT_EQ(game->blasts[0].at, (Point{4, 92}));
  EXPECT_EQ(game->sites[0].rockets, 9);
}

TEST(InterceptV1, RocketsRunOut) {
  Game game = lull();
  for (i32 shot = 0; shot < 30; ++shot) game.play("16 0*40");
  EXPECT_EQ(game.reading("rockets"), 0);
  game.play("16");
  EXPECT_TRUE(game->rockets.empty());
}

TEST(InterceptV1, ABlastGrowsAndChains) {
  Game game = lull();
  for (const i32 x : {88, 100, 112, 140}) game->warheads.push(falling({x, 98}));
  game->blasts.push({{76, 100}});
  game.play("0*10");
  EXPECT_EQ(game.score(), 0);
  game.play("0*80");
  EXPECT_EQ(game.score(), 75);
  EXPECT_EQ(game->warheads[0].at.x, 140);
}

TEST(InterceptV1, AWarheadSplitsInThreeOnTheWayDown) {
  Game game({.map = "splitters: 100\nsalvo: 1\nb.c.c.c.c.c.c"});
  game.play("0*60");
  game->until_salvo = 0;
  ASSERT_TRUE(game.play_until(EventKind::hit));
  ASSERT_EQ(game.reading("warheads"), 3);
  EXPECT_EQ(game->warheads[2].from, round(game->warheads[0].at));
  EXPECT_LT(game->warheads[2].from.y, 100);
}

TEST(InterceptV1, LosingAllSixCitiesEndsTheRun) {
  Game game = lull();
  for (const i32 x : {24, 40, 56, 104, 120, 136}) {
    EXPECT_EQ(game.outcome(), Outcome::playing);
    game->warheads.push(falling({x, 170}, 2));
    ASSERT_TRUE(game.play_until(EventKind::die));
  }
  EXPECT_EQ(game.outcome(), Outcome::lost);
}

TEST(InterceptV1, WhatIsLeftPaysAndPointsRebuildACity) {
  for (const auto& [earlier, cities] : {std::pair{0, 5}, {3400, 6}}) {
    Game game = lull();
    game.run().play().award(earlier);
    game->warheads.push(falling({24, 170}, 2));
    game->warheads.push(falling({8, 170}, 2));
    game->to_come = 0;
    ASSERT_TRUE(game.play_until(EventKind::level));
    EXPECT_EQ(game.score(), earlier + 5 * 100 + 20 * 5);
    game.play("0*100");
    EXPECT_EQ(game.reading("cities"), cities);
    EXPECT_EQ(game.reading("rockets"), 30);
  }
}

TEST(InterceptV1, RefusesALandThatCannotBeDefended) {
  EXPECT_EQ(Game::refusal("b.c"), "map:1:1: there must be six cities");
  EXPECT_EQ(Game::refusal("c.c.c.c.c.c"), "map:1:1: there is no battery");
  EXPECT_EQ(Game::refusal("bc.c.c.c.c.c"), "map:1:2: leave a gap before this");
}

}  // namespace
}  // namespace tickade::intercept::v1
