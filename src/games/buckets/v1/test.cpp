#include <gmock/gmock.h>

#include "games/buckets/v1/game.hpp"
#include "support/scenario.hpp"

namespace tickade::buckets::v1 {
namespace {

using Game = Scenario<Buckets>;

// The imp is kept from dropping any others.
void let_fall(Game& game, i32 x, i32 y, i32 number = 1) {
  game->phase = Phase::raining;
  game->until_drop = 10'000;
  game->bombs.push({{x, 0, 0, yard_width}, y, number});
}

std::vector<Fixed> next_drops(Game& game) {
  std::vector<Fixed> places;
  while (places.size() < 3 && game.play_until(EventKind::move))
    places.push_back(game->bombs.back().across.at);
  return places;
}

TEST(BucketsV1, TheStackGathersSpeedCoastsAndStopsAtTheWall) {
  Game game;
  game.play("8*5");
  EXPECT_EQ(game->stack.at, 86);
  game.play("0*20");
  EXPECT_EQ(game->stack.at, 90);
  game.play("4*60");
  EXPECT_EQ(game->stack.at, 12);
  EXPECT_EQ(game->stack.speed, 0);
}

TEST(BucketsV1, ALowerBucketCatchesWhatPassedTheTopOneUnlessItIsLost) {
  for (const auto& [buckets, points] : {std::array{3, 10}, {2, 0}}) {
    Game game;
    game->buckets = buckets;
    let_fall(game, 96, rim_of(2));
    game.play("0*20");
    EXPECT_EQ(game.score(), points);
  }
}

TEST(BucketsV1, AMissCostsABucketAndTheImpRunsTheSameWaveAgain) {
  Game game;
  const std::vector<Fixed> first = next_drops(game);
  EXPECT_NE(first.front(), first.back());
  let_fall(game, 12, ground_y);
  std::swap(game->bombs[0], game->bombs[3]);
  game.play("0");
  EXPECT_EQ(game.reading("lives"), 2);
  EXPECT_EQ(next_drops(game), first);
}

TEST(BucketsV1, AReplayPaysOnlyPastTheBestTry) {
  Game game;
  game->paid = 2;
  for (i32 bomb = 0; bomb < 3; ++bomb) let_fall(game, 80, top_bucket_y);
  game.play("0");
  EXPECT_EQ(game.score(), 10);
}

TEST(BucketsV1, TheNextWaveIsFasterAndPaysMore) {
  Game game;
  ASSERT_TRUE(game.bot_until(EventKind::level));
  EXPECT_EQ(game.score(), 11 * 10 + 50);
  EXPECT_EQ(abs(game->imp.speed), 0.8_fx);
  let_fall(game, 12, 50);
  game.play("0*10");
  EXPECT_EQ(game->bombs.front().y, 59.2_fx);
  ASSERT_TRUE(game.bot_until(EventKind::eat));
  EXPECT_EQ(game.score(), 180);
}

TEST(BucketsV1, TheHundredthCatchWinsABucketBack) {
  Game game;
  game->buckets = 1;
  game->catches = 99;
  let_fall(game, 80, top_bucket_y);
  game.play("0");
  EXPECT_EQ(game.reading("lives"), 2);
}

TEST(BucketsV1, RefusesBombsThatCannotBeReached) {
  EXPECT_THAT(Game::refusal("drift: 0.6\ndrop_every: 16"), testing::HasSubstr("too far apart"));
}

}  // namespace
}  // namespace tickade::buckets::v1
