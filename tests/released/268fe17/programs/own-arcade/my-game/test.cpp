// Scenarios: arrange a position, press buttons, and look at what the rules made of it.
#include <gtest/gtest.h>

#include "games/my-game/game.hpp"
#include "support/scenario.hpp"

namespace tickade::my_game {
namespace {

TEST(MyGame, TheNetMovesAtTheMapsSpeed) {
  Scenario<MyGame> game({.map = "speed: 3"});
  game->catcher = {20, 100};
  game->prey = {140, 20};
  game.play("8*10");  // right, for ten ticks
  EXPECT_EQ(game->catcher, (Point{50, 100}));
}

TEST(MyGame, ACatchScoresAndFeedsTheLamp) {
  Scenario<MyGame> game;
  const i32 lamp = game->lamp;
  game->prey = game->catcher;
  game.play("0");
  EXPECT_EQ(game.score(), 1);
  EXPECT_GT(game->lamp, lamp);
}

}  // namespace
}  // namespace tickade::my_game
