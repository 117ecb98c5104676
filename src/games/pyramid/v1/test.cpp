#include <gmock/gmock.h>

#include "games/pyramid/v1/game.hpp"
#include "support/scenario.hpp"

namespace tickade::pyramid::v1 {
namespace {

using Game = Scenario<Pyramid>;
using testing::HasSubstr;

// The plain stack, with the chick on its top at (7, 0), and nothing on its way.
Game quiet_stack(i32 stage = 0) {
  Game game;
  game.play("0*60");
  game->campaign.stage = stage;
  game->gap_left = 0;
  game->discs.clear();
  return game;
}

Foe& add_foe(Game& game, Breed breed, Point cell, u32 turns = 0) {
  game->foes.push({{cell, cell, Motion::standing, 1}, breed, turns});
  return game->foes[game->foes.size() - 1];
}

TEST(PyramidV1, EachPressIsOneDiagonalHopAndAnEarlyOneIsKept) {
  Game game = quiet_stack();
  game.play("8*40");
  EXPECT_EQ(game->chick.cell, (Point{8, 1}));
  game.play("2 0*5 4 0*30");
  EXPECT_EQ(game->chick.cell, (Point{6, 1}));
  EXPECT_EQ(game.score(), 3 * paint_points);
}

TEST(PyramidV1, ACubeWantsOneCoatThenTwoAndLaterToggles) {
  struct Case {
    i32 stage, unpainted_after_one, unpainted_after_two, points;
  };
  for (const Case& each : {Case{0, 27, 26, 50}, Case{2, 28, 27, 75}, Case{4, 27, 27, 50}}) {
    Game game = quiet_stack(each.stage);
    game.play("8 0*14");
    EXPECT_EQ(game->unpainted, each.unpainted_after_one);
    game.play("4 0*14 8 0*14");
    EXPECT_EQ(game->unpainted, each.unpainted_after_two);
    EXPECT_EQ(game.score(), each.points);
  }
}

TEST(PyramidV1, TheLastCubePaysForTheStackAndItsUnusedDiscs) {
  Game game = quiet_stack();
  game->discs.push({3, 2});
  game->unpainted = 1;
  ASSERT_TRUE(game.play_until(EventKind::level, button::down));
  EXPECT_EQ(game.score(), 25 + 500 + 100);
}

TEST(PyramidV1, AHopOffTheEdgeCostsALifeButNotThePaint) {
  Game game = quiet_stack();
  game.play("8 0*14");
  ASSERT_TRUE(game.play_until(EventKind::die, button::up));
  game.play("0*60");
  EXPECT_EQ(game->chick.cell, (Point{7, 0}));
  EXPECT_EQ(game->unpainted, 27);
}

TEST(PyramidV1, ABallBouncesDownAndACrabCrosses) {
  for (const auto& [breed, cell] : {std::pair{Breed::ball, Point{2, 5}}, {Breed::crab, {6, 1}}}) {
    Game game = quiet_stack();
    game->chick.cell = cell;
    add_foe(game, breed, {4, 3});
    EXPECT_TRUE(game.play_until(EventKind::die, {}, 60));
  }
}

TEST(PyramidV1, AnEggHatchesAtTheFootAndTheCobraClimbsToTheChick) {
  Game game = quiet_stack();
  const Foe& foe = add_foe(game, Breed::egg, {6, 1});
  ASSERT_TRUE(game.play_until(EventKind::warn));
  EXPECT_EQ(foe.cell, (Point{1, 6}));
  ASSERT_TRUE(game.play_until(EventKind::die));
  EXPECT_EQ(foe.cell, (Point{7, 0}));
}

TEST(PyramidV1, ADiscCarriesTheChickUpAndLuresOnlyANearCobra) {
  for (const auto& [cobra, points] : {std::pair{Point{7, 6}, lure_points}, {{13, 6}, 0}}) {
    Game game = quiet_stack();
    game->discs.push({3, 2});
    game->chick.cell = {4, 3};
    add_foe(game, Breed::cobra, cobra);
    ASSERT_TRUE(game.play_until(EventKind::land, button::left));
    EXPECT_EQ(game->chick.cell, (Point{7, 0}));
    EXPECT_EQ(game.score(), points + paint_points);
    EXPECT_TRUE(game->discs.empty());
  }
}

TEST(PyramidV1, AnImpUndoesPaintUntilItIsCaught) {
  Game game = quiet_stack();
  game.play("2 0*14 2 0*14 2 0*14");
  add_foe(game, Breed::imp, {6, 1});
  ASSERT_TRUE(game.play_until(EventKind::bonus));
  EXPECT_EQ(game->coats[(Point{5, 2})], 0);
  EXPECT_EQ(game->unpainted, 26);
  EXPECT_EQ(game.score(), 75 + imp_points);
}

TEST(PyramidV1, AnOrbStopsTheFoesAndMakesThemHarmless) {
  Game game = quiet_stack();
  add_foe(game, Breed::orb, {7, 0});
  const Foe& cobra = add_foe(game, Breed::cobra, {8, 1});
  ASSERT_TRUE(game.play_until(EventKind::power));
  EXPECT_FALSE(game.play_until(EventKind::die, button::right, 200));
  EXPECT_EQ(cobra.cell, game->chick.cell);
}

TEST(PyramidV1, RefusesStacksThatCannotBePlayed) {
  EXPECT_EQ(Game::refusal(".p.\ncc."), "map:2:2: no diagonal hops lead to this cube");
  EXPECT_THAT(Game::refusal(".p.\n..."), HasSubstr("second row"));
  EXPECT_THAT(Game::refusal(".p.\nc.d"), HasSubstr("one hop up"));
}

}  // namespace
}  // namespace tickade::pyramid::v1
