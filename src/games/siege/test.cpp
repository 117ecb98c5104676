#include <gmock/gmock.h>

#include "games/siege/game.hpp"
#include "support/scenario.hpp"

namespace tickade::siege {
namespace {

using Game = Scenario<Siege>;

// The army starts at (24, 28), marching right, and drops no bombs.
Game truce(const std::string& map) {
  Game game({.map = "pace: 1\n" + map});
  game->way = 1;
  game->until_bomb = 0;
  return game;
}

TEST(Siege, TheArmyQuickensAsItThins) {
  Game many = truce("11111111");
  Game few = truce("111");
  many.play("0*40");
  few.play("0*40");
  EXPECT_EQ(many->origin, (Point{32, 28}));
  EXPECT_EQ(few->origin, (Point{40, 28}));
}

TEST(Siege, TheArmyDropsAndTurnsAtTheEdgeAndItsLandingEndsTheRun) {
  Game game = truce("11111111");
  game.play("0*100");
  EXPECT_EQ(game->origin, (Point{38, 36}));
  ASSERT_TRUE(game.play_until(EventKind::die, {}, 6000));
  EXPECT_EQ(game->origin.y, Cannon::y);
  EXPECT_EQ(game.outcome(), Outcome::lost);
  EXPECT_EQ((game->shields[{5, 1}]), 0);
}

TEST(Siege, RanksPayTenTwentyAndThirtyAndTheNextWaveStartsLower) {
  Game game = truce("3\n2\n1");
  for (const i32 total : {10, 30, 160}) {
    game->shots.push({fixed(game->place_of({0, game->front_of(0)})), {}});
    game.play("0");
    EXPECT_EQ(game.score(), total);
  }
  game.play("0*90");
  EXPECT_EQ(game.reading("raiders"), 3);
  EXPECT_EQ(game.reading("army_y"), 36);
}

TEST(Siege, ShieldsCrumbleFromBothSides) {
  Game game = truce("shields: 1\n1");
  ASSERT_TRUE(game.play_until(EventKind::hit, button::a));
  EXPECT_EQ((game->shields[{20, 2}]), 0);
  EXPECT_EQ((game->shields[{20, 1}]), 1);
  game->cannon.trigger.spend();
  game->bombs.push({{80, 140}, {0, 4}});
  ASSERT_TRUE(game.play_until(EventKind::hit));
  EXPECT_EQ((game->shields[{20, 0}]), 0);
  EXPECT_EQ((game->shields[{20, 1}]), 0);
}

TEST(Siege, AnAimedBombFindsTheCannonAndRandomOnesFallStraightFromAnywhere) {
  Game aimed = truce("shields: 0\naimed: 100\n11111111");
  aimed->until_bomb = 1;
  EXPECT_TRUE(aimed.play_until(EventKind::die, {}, 155));
  EXPECT_EQ(aimed.reading("lives"), 2);

  Game blind = truce("aimed: 0\nbomb_every: 10\n11111111");
  blind->until_bomb = 1;
  blind.play("0*100");
  for (const Bolt& bomb : blind->bombs) EXPECT_EQ(bomb.velocity.x, 0);
  const auto [left, right] =
      std::ranges::minmax(blind->bombs, {}, [](const Bolt& bomb) { return bomb.at.x; });
  EXPECT_GT(right.at.x - left.at.x, 48);
}

TEST(Siege, TheSaucerPaysItsHiddenPrize) {
  Game game = truce("saucer_every: 5\n11111111");
  ASSERT_TRUE(game.play_until(EventKind::warn));
  game.play("0*20");
  const Saucer saucer = game->saucers.front();
  game->shots.push({saucer.at, {}});
  game.play("0");
  EXPECT_GE(saucer.prize, 50);
  EXPECT_EQ(game.score(), saucer.prize);
}

TEST(Siege, RefusesAnEmptyWave) {
  EXPECT_EQ(Game::refusal("1\n---\n.."), "map:3:1: this wave has no raider");
}

}  // namespace
TEST(Siege, WithASetbackALandingCostsOneLifeAndSendsTheArmyBack) {
  Game game = truce("setback: 8\n11111111");
  ASSERT_TRUE(game.play_until(EventKind::die, {}, 6000));
  EXPECT_EQ(game.reading("lives"), 2);
  EXPECT_EQ(game->origin.y, Cannon::y - 8 * tile);
}

TEST(Siege, HitsInARowMultiplyUntilAShotLeavesTheSky) {
  Game game = truce("streak: 3\n11111111");
  const auto points_for = [&](i32 column) {
    const i32 before = game.score();
    game->shots.push({fixed(game->place_of({column, 0})), {}});
    game.play("0");
    return game.score() - before;
  };
  for (const auto& [column, points] : {std::pair{0, 10}, {1, 20}, {2, 30}, {3, 30}})
    EXPECT_EQ(points_for(column), points);
  game->shots.push({{4, 20}, {0, -shot_speed}});
  game.play("0*5");
  EXPECT_EQ(points_for(4), 10);
}

}  // namespace tickade::siege
