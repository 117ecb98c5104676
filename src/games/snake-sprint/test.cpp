#include <gmock/gmock.h>

#include "engine/draw/pixels.hpp"
#include "games/snake-sprint/game.hpp"
#include "support/scenario.hpp"

namespace tickade::snake_sprint {
namespace {

using Game = Scenario<SnakeSprint>;
using testing::Contains;
using testing::HasSubstr;

TEST(SnakeSprint, StepsEvery75Milliseconds) {
  Game game;
  std::vector<i32> steps;
  while (steps.size() < 4) {
    const i32 before = game.reading("head_x");
    game.play("0");
    if (game.reading("head_x") != before) steps.push_back(game.ticks());
  }
  EXPECT_THAT(steps, testing::ElementsAre(5, 9, 14, 18));
  EXPECT_EQ(game->body.head(), (Point{5, 1}));
}

TEST(SnakeSprint, PlacesTheFirstAppleWithOneDraw) {
  EXPECT_EQ(Game({.seed = 42})->apple, (Point{4, 30}));  // 2254 of 3750
}

TEST(SnakeSprint, TheEdgeKills) {
  Game game;
  game.play("0*1000");
  EXPECT_EQ(game.outcome(), Outcome::lost);
  EXPECT_EQ(game.ticks(), 333);
  EXPECT_EQ(game->body.head(), (Point{74, 1}));
}

TEST(SnakeSprint, AnyCellOfTheBodyButTheLastKills) {
  Game chasing_its_tail;
  for (const Point cell : {Point{1, 2}, {0, 2}, {0, 1}}) chasing_its_tail->body.grow_to(cell);
  chasing_its_tail.play("0*5");
  EXPECT_EQ(chasing_its_tail.outcome(), Outcome::playing);

  Game biting;
  for (const Point cell : {Point{1, 2}, {1, 3}, {0, 3}, {0, 2}}) biting->body.grow_to(cell);
  biting.play("0*5");
  EXPECT_EQ(biting.outcome(), Outcome::lost);
}

TEST(SnakeSprint, IsWonAtTheWinningLength) {
  for (const auto& [map, length] : {std::pair{"", 5}, {"win_length: 3", 3}}) {
    Game game({.map = map});
    EXPECT_TRUE(game.bot_until(EventKind::win));
    EXPECT_EQ(game.outcome(), Outcome::won);
    EXPECT_EQ(game.reading("length"), length);
    EXPECT_EQ(game.score(), length - 1);
  }
}

TEST(SnakeSprint, HasItsExactColoursAtTenWindowPixelsACell) {
  Game game({.seed = 42});
  DrawList list;
  PixelPicture picture;
  game.run().render(list);
  rasterise(list, picture);
  EXPECT_EQ(picture.palette[(picture[{9, 13}])], (Rgb{15, 160, 70}));
  EXPECT_EQ(picture.palette[(picture[{21, 129}])], (Rgb{210, 50, 90}));
  EXPECT_EQ(SnakeSprint::info.window_scale * cell_units, 10);
}

TEST(SnakeSprint, ALowTerminalFollowsTheHeadAndPointsToTheApple) {
  Game game;
  game->apple = {40, 49};
  EXPECT_THAT(game.screen({.most_rows = 24}).back(), HasSubstr("↓"));
  game.play("2*180");
  EXPECT_THAT(game.screen({.colour = false, .most_rows = 24}), Contains(HasSubstr("(▄)")));
}

}  // namespace
}  // namespace tickade::snake_sprint
