#include <gmock/gmock.h>

#include "engine/game/kit/angles.hpp"
#include "games/rocks/v1/game.hpp"
#include "support/scenario.hpp"

namespace tickade::rocks::v1 {
namespace {

using Game = Scenario<Rocks>;

Rock still(FixedPoint at, i32 size) { return {{at, {}}, size, Rng(1)}; }

// The ship is at (104, 100), facing up, with no shield. One far rock keeps the wave going.
Game quiet(u32 seed = 1) {
  Game game({.map = "drag: 0\nsaucer_every: 60", .seed = seed});
  game->rocks.clear();
  game->rocks.push(still({2, 10}, 0));
  game->shielded = 0;
  return game;
}

TEST(RocksV1, ATapTurnsOneNotchAndAHeldKeyKeepsTurning) {
  Game game = quiet();
  game.play("4 0 4 0*30");
  EXPECT_EQ(game.reading("heading"), 330);
  game.play("8*16");
  EXPECT_EQ(game.reading("heading"), 30);
}

TEST(RocksV1, ThrustLeavesItDriftingAndItWrapsRound) {
  Game game = quiet();
  game.play("1 0*20");
  EXPECT_EQ(game.reading("ship_dy"), -360);
  const Fixed before = game->ship.at.y;
  game.play("0*300");
  EXPECT_EQ(game->ship.at, (FixedPoint{104, before - 108 + 184}));
  game.play("1*200");
  EXPECT_NEAR(game.reading("ship_dy"), -2200, 5);
}

TEST(RocksV1, ARockSplitsTwiceAndTheSmallestPaysMost) {
  for (const auto& [size, points, pieces] : {std::array{2, 20, 2}, {1, 50, 2}, {0, 100, 0}}) {
    Game game = quiet();
    game->rocks.push(still({104, 50}, size));
    ASSERT_TRUE(game.play_until(EventKind::explode, button::a));
    EXPECT_EQ(game.score(), points);
    EXPECT_EQ(game.reading("rocks"), 1 + pieces);
    EXPECT_EQ(game->rocks.back().size, std::max(0, size - 1));
  }
}

TEST(RocksV1, AShotHitsAcrossTheEdgeAndAtAnySpeed) {
  Game game = quiet();
  game->shots.push({{{190, 10}, {40, 0}}, 1});
  game.play("0");
  EXPECT_EQ(game.reading("rocks"), 0);
}

TEST(RocksV1, AClearedWavePaysAndBringsOneMoreRockAwayFromTheShip) {
  Game game = quiet();
  game->rocks.clear();
  game->ship.at = {5, 12};
  game.play("0*101");
  EXPECT_EQ(game.score(), 250);
  EXPECT_EQ(game.reading("rocks"), 4);
  for (const Rock& rock : game->rocks) EXPECT_GE(length(space.offset(game->ship.at, rock.at)), 90);
}

TEST(RocksV1, TheBigSaucerComesFirstAndTheSmallOneAims) {
  Game game = quiet();
  game->until_saucer = 1;
  game.play("0");
  EXPECT_EQ(game->saucers.front().size, 1);

  game->saucers.clear();
  game->saucers_sent = 5;
  game->until_saucer = 1;
  ASSERT_TRUE(game.play_until(EventKind::shoot));
  EXPECT_EQ(game->saucers.front().size, 0);
  EXPECT_TRUE(game.play_until(EventKind::die, {}, saucer_shot_ticks));
}

TEST(RocksV1, OnlyTheFirstThreeSaucersOfAWavePay) {
  for (const auto& [size, sent, points] : {std::array{1, 1, 200}, {0, 3, 1000}, {0, 4, 0}}) {
    Game game = quiet();
    game->saucers.push({{{104, 60}, {}}, size});
    game->saucers_sent = sent;
    ASSERT_TRUE(game.play_until(EventKind::bonus, button::a));
    EXPECT_EQ(game.score(), points);
  }
}

TEST(RocksV1, AJumpMovesTheShipAndGrowsRiskier) {
  const auto wrecks_in_forty = [](i32 earlier_jumps) {
    i32 wrecks = 0;
    for (u32 seed = 0; seed < 40; ++seed) {
      Game game = quiet(seed);
      game->jumps = earlier_jumps;
      game.play("2 0*36");
      EXPECT_NE(game->ship.at, (FixedPoint{104, 100}));
      wrecks += 3 - game->reserve.lives;
    }
    return wrecks;
  };
  EXPECT_EQ(wrecks_in_forty(0), 0);
  EXPECT_NEAR(wrecks_in_forty(4), 20, 8);
  EXPECT_EQ(wrecks_in_forty(8), 40);
}

TEST(RocksV1, ANewShipWaitsForRoomAndThenHasAShield) {
  Game game = quiet();
  game->rocks.push(still({104, 100}, 0));
  ASSERT_TRUE(game.play_until(EventKind::die));
  game->rocks.push(still({104, 100}, 2));
  game.play("0*209");
  EXPECT_EQ(game->phase, Phase::wrecked);
  game.play("0*120");
  EXPECT_EQ(game->phase, Phase::flying);
  EXPECT_EQ(game.reading("lives"), 2);
  EXPECT_TRUE(game.play_until(EventKind::die, {}, 1));
}

TEST(RocksV1, TenThousandPointsBringALife) {
  Game game = quiet();
  game.run().play().award(10'000);
  game.play("0*2");
  EXPECT_EQ(game.reading("lives"), 4);
}

}  // namespace
}  // namespace tickade::rocks::v1
