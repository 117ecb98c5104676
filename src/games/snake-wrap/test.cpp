#include <gmock/gmock.h>

#include "games/snake-wrap/game.hpp"
#include "support/scenario.hpp"

namespace tickade::snake_wrap {
namespace {

using Game = Scenario<SnakeWrap>;
using testing::HasSubstr;

TEST(SnakeWrap, StepsEvery125MillisecondsWithoutDrift) {
  Game game;
  EXPECT_EQ(game->body.head(), (Point{4, 3}));
  std::vector<i32> steps;
  while (game.ticks() < 3600) {
    const Point before = game->body.head();
    game.play("0");
    if (game->body.head() != before) steps.push_back(game.ticks());
  }
  EXPECT_THAT(std::span(steps).first(4), testing::ElementsAre(8, 15, 23, 30));
  EXPECT_EQ(steps.size(), 480);
}

TEST(SnakeWrap, CannotReverseEvenAtLengthOne) {
  Game game;
  game.play("4*8");
  EXPECT_EQ(game->body.head(), (Point{5, 3}));
}

TEST(SnakeWrap, WrapsRoundBothWays) {
  Game game;
  game.play("0*83");
  EXPECT_EQ(game->body.head(), (Point{0, 3}));
  game.play("1*30");
  EXPECT_EQ(game->body.head(), (Point{0, 14}));
}

TEST(SnakeWrap, AnAppleScoresOneAndGrowsItByOne) {
  Game game({.seed = 42});
  game.play("0*8 2*15");
  EXPECT_TRUE(game.noted(EventKind::eat));
  EXPECT_EQ(game.score(), 1);
  EXPECT_EQ(game.reading("length"), 2);
  EXPECT_EQ(game->apple, (Point{0, 9}));  // seed 42 draws 135 of 225
}

TEST(SnakeWrap, TheLastCellOfTheBodyKillsToo) {
  Game game;
  for (const Point cell : {Point{4, 2}, {3, 2}, {3, 3}}) game->body.grow_to(cell);
  game.play("0*8");
  EXPECT_EQ(game.outcome(), Outcome::lost);
  EXPECT_EQ(game->body.head(), (Point{3, 3}));
}

TEST(SnakeWrap, AFullBoardWins) {
  Game game({.map = "width: 2\nheight: 2"});
  EXPECT_TRUE(game.bot_until(EventKind::win));
  EXPECT_EQ(game.outcome(), Outcome::won);
  EXPECT_EQ(game.score(), 3);
}

TEST(SnakeWrap, LooksLikeTheClassicInAscii) {
  const auto rows = Game().screen({.unicode = false});
  EXPECT_THAT(rows[5 + 3], HasSubstr(" . . . . X . . . . . . . . . . "));
  EXPECT_THAT(rows[5 + 5], HasSubstr(" . . . . . O . . . . . . . . . "));
}

}  // namespace
}  // namespace tickade::snake_wrap
