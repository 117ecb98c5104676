#include <gmock/gmock.h>

#include "games/freefall/v1/game.hpp"
#include "support/scenario.hpp"

namespace tickade::freefall::v1 {
namespace {

using Game = Scenario<Freefall>;

// The ball rests on row 0 at x = 80. Every ledge is firm, and spans x from 60 to 100.
Game stacked() {
  Game game;
  for (Row& row : game->rows) row = {row.number, {80, 0, 80, 80}};
  return game;
}

TEST(FreefallV1, TheBallRollsOffAnEndAndLandsOnTheNextLedge) {
  Game game = stacked();
  game->rows[1].ledge.at = 124;
  ASSERT_TRUE(game.play_until(EventKind::land, button::right));
  EXPECT_EQ(game->foot, 144);
  EXPECT_EQ(game.score(), 10);
}

TEST(FreefallV1, ADropOfTwoRowsPaysFourfold) {
  Game game = stacked();
  game->rows[0].footing = game->rows[1].footing = Footing::gone;
  ASSERT_TRUE(game.play_until(EventKind::bonus));
  EXPECT_EQ(game.score(), 40);
}

TEST(FreefallV1, TheCeilingKillsAndANewBallStartsMidScreen) {
  Game game = stacked();
  ASSERT_TRUE(game.play_until(EventKind::die));
  EXPECT_EQ(game.reading("ball_y"), 17);
  game.play("0*61");
  EXPECT_EQ(game.reading("ball_y"), 113);
  EXPECT_EQ(game.reading("lives"), 2);
  EXPECT_EQ(game.score(), 0);
}

TEST(FreefallV1, SpikesAndTheBottomKill) {
  for (const auto& [spikes_x, y] : {std::array{20, 141}, {0, 198}}) {
    Game game = stacked();
    game->ball.at = 20;
    game->rows[1].spikes_x = spikes_x;
    ASSERT_TRUE(game.play_until(EventKind::die));
    EXPECT_NEAR(game.reading("ball_y"), y, 1);
  }
}

TEST(FreefallV1, ACrumblingLedgeGivesWay) {
  Game game = stacked();
  game->rows[0].footing = Footing::crumbling;
  game.play("0*39");
  EXPECT_EQ(game->foot, first_depth);
  game.play("0*40");
  EXPECT_EQ(game->foot, first_depth + row_spacing);
}

TEST(FreefallV1, AMovingLedgeCarriesTheBallThereAndBack) {
  Game game = stacked();
  game->rows[0] = {0, {80, 1, 70, 90}, Footing::moving};
  game.play("0*10");
  EXPECT_EQ(game->ball.at, 90);
  game.play("0*16");
  EXPECT_EQ(game->ball.at, 75);
}

TEST(FreefallV1, AHeartPaysAndGivesALifeUpToFive) {
  for (const auto& [before, after] : {std::array{3, 4}, {5, 5}}) {
    Game game = stacked();
    game->lives = before;
    game->rows[0].heart = 1;
    game.play("0*5");
    EXPECT_EQ(game.reading("lives"), after);
    EXPECT_EQ(game.score(), 200);
  }
}

TEST(FreefallV1, ThereIsAlwaysAWayDown) {
  for (const char* map :
       {"ledge_width: 24\nspikes: 100\nmoving: 80", "ledge_width: 48\ncrumbling: 80", "spikes: 100"}) {
    for (u32 seed = 0; seed < 8; ++seed) {
      Game game({.map = map, .seed = seed});
      EXPECT_FALSE(game.bot_until(EventKind::die, 4500)) << map << " " << seed;
      EXPECT_GE(game.reading("level"), 2);
    }
  }
}

TEST(FreefallV1, RefusesSharesThatCannotBe) {
  EXPECT_THAT(Game::refusal("crumbling: 60\nmoving: 60"), testing::HasSubstr("more than 100"));
}

}  // namespace
}  // namespace tickade::freefall::v1
