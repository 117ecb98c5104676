#include <gmock/gmock.h>

#include "games/coil/game.hpp"
#include "support/scenario.hpp"

namespace tickade::coil {
namespace {

using Game = Scenario<Coil>;
using testing::HasSubstr;

// A step each ten ticks, from (1, 1) rightwards.
Game small_garden() {
  Game game({.map = "speed: 100\nxxxxxxx\nxpo...x\nx.x.x.x\nx.....x\nx.xxx.x\nx..o..x\nxxxxxxx"});
  game.play("0*60");
  return game;
}

TEST(Coil, TurnsCornersByItselfAndGrowsByEating) {
  Game game = small_garden();
  game.play("0*60");
  EXPECT_EQ(game->body.head(), (Point{5, 3}));
  EXPECT_EQ(game->body.length(), 5);
  EXPECT_EQ(game.score(), 10);
}

// The snake waits at a fork from its first step, and the thief lands on the farthest bush.
Game raided_garden() {
  Game game({.map = "speed: 100\nthief: 50\nxxxxxxx\nxo.ooox\nx.x.x.x\nx.xpx.x\nx.....x\nxxxxxxx"});
  for (const Point bush : game->garden(game.run().play().level).berries) game->berries[bush] = true;
  game->berries_left = 4;
  return game;
}

TEST(Coil, TheThiefTakesEveryBerryButTheLast) {
  Game game = raided_garden();
  game.play("0*400");
  EXPECT_EQ(game->berries_left, 4);
  game.play("0*600");
  EXPECT_EQ(game->berries_left, 1);
  EXPECT_EQ(game->thief.loot, 3);
  EXPECT_EQ(game.score(), 0);
}

TEST(Coil, CatchingTheThiefPaysForItsLootAndSendsItAway) {
  Game game = raided_garden();
  game.play("0*100");
  game->thief = {.cell = {3, 2}, .away = 0, .loot = 3};
  game.play("1");
  EXPECT_EQ(game.score(), 100 + 2 * 3 * 10);
  EXPECT_FALSE(game->has_thief(game.run().play().level));
}

TEST(Coil, TheMazesNumberMultipliesPointsUpToTheMapsLimit) {
  Game game({.map = "speed: 100\nmost_times: 3\nxxxxx\nxpo.x\nx.x.x\nx.o.x\nxxxxx"});
  game->campaign.stage = 6;
  ASSERT_TRUE(game.play_until(EventKind::eat));
  EXPECT_EQ(game.score(), 30);
}

TEST(Coil, RemembersAnEarlyTurnAndWaitsAtAFork) {
  Game game = small_garden();
  game.play("0*11 2 0*200");
  EXPECT_EQ(game->body.head(), (Point{3, 3}));
  game.play("4");
  EXPECT_EQ(game->body.head(), (Point{2, 3}));
}

TEST(Coil, TwoQuickTurnsAreBothTakenAndBitingItselfCostsALife) {
  Game game = small_garden();
  game->growth_left = 20;
  game.play("0*11 2 4 0*70");
  EXPECT_EQ(game->body.head(), (Point{1, 3}));
  ASSERT_TRUE(game.play_until(EventKind::die, button::up));
  game.play("0*60");
  EXPECT_EQ(game->campaign.lives, 2);
  EXPECT_EQ(game->body.length(), 1);
  EXPECT_EQ(game->berries_left, 1);
}

TEST(Coil, TheClockCostsALife) {
  Game game = small_garden();
  game.play("0*11 2");
  ASSERT_TRUE(game.play_until(EventKind::die));
  EXPECT_EQ(game.ticks(), 60 + 45 * 60);
}

TEST(Coil, TimeLeftPaysAndTheNextMazeIsFaster) {
  Game game = small_garden();
  ASSERT_TRUE(game.play_until(EventKind::level));
  EXPECT_EQ(game.score(), 2 * 10 + 43 * 20);
  game.play("0*120 0*9");
  EXPECT_EQ(game->body.head(), (Point{2, 1}));
  EXPECT_EQ(game.score(), 880 + 20);
}

TEST(Coil, RefusesMazesThatCannotBePlayed) {
  EXPECT_THAT(Game::refusal("xxx\n.o.\nxxx"), HasSubstr("no start"));
  EXPECT_THAT(Game::refusal("xxx\n.p.\nxxx"), HasSubstr("no berry"));
  EXPECT_THAT(Game::refusal("xxx\n.p.\nxxx\nxox"), HasSubstr("sealed off"));
  EXPECT_EQ(Game::refusal("xxx\npox\nxxx"), "map:2:1: the snake cannot leave this dead end");
}

}  // namespace
}  // namespace tickade::coil
