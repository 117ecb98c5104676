#include <gmock/gmock.h>

#include "games/blast/game.hpp"
#include "support/bout.hpp"

namespace tickade::blast {
namespace {

using Game = Bout<Blast>;
using testing::ElementsAre;
using testing::HasSubstr;

// Open floor, with the first player at (5, 5) and the others out of the way.
Game yard(i32 players = 2) {
  std::string map = "1.2.3.4.5..........\n";
  for (i32 row = 1; row < 15; ++row) map += ".\n";
  Game game({.map = map, .players = players});
  for (i32 player = 0; player < players; ++player) game->miners[player].cell = {12 + player, 12};
  game->miners[0].cell = {5, 5};
  return game;
}

TEST(Blast, ATapIsOneStepAndATurnOnTheWayIsRemembered) {
  Game game = yard();
  game.play("8,0 0,0*3 2,0 0,0*60");
  EXPECT_EQ(game->miners[0].cell, (Point{6, 6}));
}

TEST(Blast, ABombBlocksTheWayBackAndIsTheOnlyOneUntilItHasBurnt) {
  Game game = yard();
  game.play("16,0 8,0 0,0*20 16,0 4,0*20");
  EXPECT_EQ(game.reading("x"), 6);
  EXPECT_EQ(game.reading("lit"), 1);
}

TEST(Blast, AFlameIsACrossThatWallsAndCratesStop) {
  for (const auto& [cell, caught] : {std::pair{Point{5, 3}, true},
                                     {{5, 7}, true},
                                     {{5, 8}, false},
                                     {{6, 6}, false},
                                     {{7, 5}, false},
                                     {{3, 5}, false}}) {
    Game game = yard(3);
    game->ground[{6, 5}] = Ground::wall;
    game->ground[{4, 5}] = Ground::crate;
    game->miners[0].cell = cell;
    game->bombs.push({{5, 5}, 1, 2});
    game.play("0,0,0*150");
    EXPECT_EQ(game->match.is_in(0), !caught);
    EXPECT_THAT(game.scores(), ElementsAre(0, caught ? 6 : 1, 0));
  }
}

TEST(Blast, AChainGoesOffAtOnceAndItsVictimsShareAPlace) {
  Game game = yard(3);
  game->bombs.push({{14, 10}, 0, 2});
  game->bombs.push({{13, 10}, 0, 2});
  game->bombs.push({{13, 8}, 0, 2, 1});
  game.play("0,0,0");
  EXPECT_THAT(game.scores(), ElementsAre(300, 200, 200));
}

TEST(Blast, ACrateLeavesAPrizeOfBombsRangeOrSpeed) {
  for (const auto& [prize, reading, value] : {std::tuple{Ground::bomb_prize, "bombs", 2},
                                              {Ground::range_prize, "range", 3},
                                              {Ground::pace_prize, "pace", 12}}) {
    Game game = yard();
    game->ground[{6, 5}] = Ground::crate;
    game->hidden[{6, 5}] = prize;
    game->bombs.push({{6, 4}, 0, 2, 1});
    game.play("8,0*40");
    EXPECT_EQ(game.reading(reading), value);
    EXPECT_EQ(game->at({6, 5}), Ground::floor);
  }
}

TEST(Blast, TheWallsCloseInAndCrush) {
  Game game = yard();
  game->miners[0].cell = {5, 1};
  game.skip_to(closing.first - 1);
  ASSERT_TRUE(game.play_until(EventKind::die));
  EXPECT_EQ(game->match.clock(), closing.first + closing.every);
  EXPECT_THAT(game.scores(), ElementsAre(200, 300));
}

TEST(Blast, EveryCornerHasTheSameCratesAndPrizes) {
  Game game;
  i32 prizes = 0;
  for (const Point cell : cells_of({19, 15})) {
    prizes += is_prize(game->hidden[cell]) ? 1 : 0;
    for (const Point twin : {Point{18 - cell.x, cell.y}, {cell.x, 14 - cell.y}})
      EXPECT_TRUE(game->at(cell) == game->at(twin) && game->hidden[cell] == game->hidden[twin]);
  }
  EXPECT_GT(prizes, 10);
}

TEST(Blast, RefusesAStartWithNowhereToHide) {
  EXPECT_THAT(Game::refusal("1.c.2.3.4.5\ncc\n.\n.\n.\n.\n."),
              HasSubstr("map:1:1: a start needs floor round"));
}

}  // namespace
}  // namespace tickade::blast
