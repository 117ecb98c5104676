#include <gmock/gmock.h>

#include "games/sumo/game.hpp"
#include "support/bout.hpp"

namespace tickade::sumo {
namespace {

using Game = Bout<Sumo>;
using testing::ElementsAre;
using testing::HasSubstr;

// A square floe that ends 84 units from its middle cell, which is given.
std::string floe(char middle = 'o') {
  std::string map;
  for (i32 row = 0; row < 21; ++row)
    map += "oooooooooo" + std::string(1, row == 10 ? middle : 'o') + "oooooooooo\n";
  return map;
}

Game facing_off(FixedPoint first, FixedPoint second, i32 players = 2) {
  Game game({.map = floe(), .players = players});
  game->penguins[0] = {.at = first, .facing = 90};
  game->penguins[1] = {.at = second, .facing = 270};
  game->penguins[2] = {.at = {0, 60}};
  return game;
}

TEST(Sumo, APenguinSlidesOnAfterLettingGo) {
  Game game = facing_off({-60, 0}, {0, 40});
  game.play("8,0*60");
  const i32 let_go = game.reading("x");
  game.play("0,0*120");
  EXPECT_NEAR(game.reading("x") - let_go, 17, 1);
}

TEST(Sumo, ADashThatMissesStopsShortAndMustCoolDown) {
  Game game = facing_off({-70, 0}, {0, 60});
  game.play("16,0 0,0*100 16,0 0,0*18");
  EXPECT_NEAR(game.reading("x"), -70 + 34, 1);
  game.play("16,0 0,0*100");
  EXPECT_NEAR(game.reading("x"), -70 + 2 * 34, 2);
}

TEST(Sumo, ADashHomesOnARivalAndShovesItOffForAPoint) {
  Game game = facing_off({45, -10}, {65, 0}, 3);
  ASSERT_TRUE(game.play_until(EventKind::die, button::a, 90));
  EXPECT_THAT(game.scores(), ElementsAre(1, 0, 0));
  EXPECT_FALSE(game->match.is_in(1));
  EXPECT_LT(game.reading("x"), 55);
}

TEST(Sumo, EqualChargesReboundEqually) {
  Game game = facing_off({-15, 0}, {15, 0});
  game.play("16,16*60");
  EXPECT_LT(game.reading("x"), -30);
  EXPECT_EQ(game->penguins[0].at.x, -game->penguins[1].at.x);
}

TEST(Sumo, TheFloeCrumblesFromTheOutsideIn) {
  Game game = facing_off({0, 0}, {80, 80});
  ASSERT_TRUE(game.play_until(EventKind::die));
  EXPECT_GE(game->match.clock(), first_thaw);
  EXPECT_LE(game->match.clock(), first_thaw + thaw_scatter);
  EXPECT_THAT(game.scores(), ElementsAre(300, 200));
}

TEST(Sumo, ThinIceGoesTwoSecondsAfterItIsTrodden) {
  Game game({.map = floe('t')});
  game->penguins[0].at = {};
  ASSERT_TRUE(game.play_until(EventKind::die));
  EXPECT_EQ(game->match.clock(), 1 + crack_ticks);
}

TEST(Sumo, RefusesAFloeWithAHoleWherePenguinsStart) {
  std::string map = floe();
  map[4 * 22 + 10] = '.';
  EXPECT_THAT(Game::refusal(map), HasSubstr("map:5:11: this must be ice"));
}

}  // namespace
}  // namespace tickade::sumo
