#include <gmock/gmock.h>

#include "games/lander/v1/game.hpp"
#include "support/scenario.hpp"

namespace tickade::lander::v1 {
namespace {

using Game = Scenario<Lander>;

// A hair above the pad, with no gravity to change the speed.
Game about_to_touch(i32 factor, FixedPoint velocity, i32 tilt = 0) {
  Game game;
  const Pad& pad = *std::ranges::find(game->pads, factor, &Pad::factor);
  game->at = {pad.middle(), pad.y - leg_length - 0.01_fx};
  game->velocity = velocity;
  game->tilt = tilt;
  game->gravity = 0;
  game->fuel = 1000;
  return game;
}

TEST(LanderV1, GravityPullsAndATapBurnsForAMoment) {
  Game game({.map = "entry_speed: 0"});
  game.play("0*50");
  EXPECT_EQ(game->velocity, (FixedPoint{0, 8}));
  game.play("1 0*9");
  EXPECT_EQ(game->velocity.y, 9.6_fx - 0.56_fx * 8);
  EXPECT_EQ(game.reading("fuel"), full_tank - 8);
}

TEST(LanderV1, ATiltedBurnPushesSidewaysUntilTheTankIsDry) {
  Game game({.map = "entry_speed: 0"});
  game->fuel = 10;
  game.play("8 0 8 16*30");
  EXPECT_EQ(game.reading("tilt"), 30);
  EXPECT_EQ(game->velocity.x, 2.8_fx);
  ASSERT_TRUE(game.play_until(EventKind::die));
  EXPECT_EQ(game.outcome(), Outcome::lost);
}

TEST(LanderV1, APadMultipliesAndAGentleLandingPaysDoubleWithMoreFuel) {
  for (const auto& [factor, descent, points, fuel] :
       {std::array{2, 18, 100, 1096}, {3, 13, 150, 1096}, {5, 12, 500, 1240}}) {
    Game game = about_to_touch(factor, {10, descent}, 15);
    game.play("0");
    EXPECT_EQ(game.score(), points);
    EXPECT_EQ(game.reading("fuel"), fuel);
  }
}

TEST(LanderV1, PassingAnyLimitIsShownAndCrashes) {
  for (const auto& [drift, descent, tilt] : {std::array{0, 19, 0}, {-11, 5, 0}, {0, 5, -30}}) {
    Game game = about_to_touch(2, {drift, descent}, tilt);
    DrawList list;
    game.run().render(list);
    EXPECT_EQ(std::ranges::count_if(rasterise(list, CellStyle{}).labels,
                                    [](const Label& label) { return label.text.ends_with('!'); }),
              1);
    game.play("0");
    EXPECT_EQ(game.score(), 0);
    EXPECT_EQ(game.reading("fuel"), 600);
  }
}

TEST(LanderV1, MissingThePadCrashesAndTheSameSiteComesAgain) {
  Game game = about_to_touch(2, {0, 5});
  const auto ground = game->ground;
  game->at.x += 15;
  ASSERT_TRUE(game.play_until(EventKind::die));
  game.play("0*120");
  EXPECT_EQ(game->at.y, start_height);
  EXPECT_EQ(game->ground, ground);
}

TEST(LanderV1, EverySeedHasThreeLevelPads) {
  for (u32 seed = 0; seed < 100; ++seed) {
    Game game({.map = "relief: 100", .seed = seed});
    for (const Pad& pad : game->pads) {
      for (i32 x = pad.left; x <= pad.left + pad.width; ++x) ASSERT_EQ(game->ground_at(x), pad.y) << seed;
    }
  }
  EXPECT_NE(Game({.seed = 1})->ground, Game({.seed = 2})->ground);
}

TEST(LanderV1, TheWindRisesAtTheFourthSite) {
  for (const auto& [site, speed] : {std::array{2, 0}, {3, 800}}) {
    Game game({.map = "entry_speed: 0", .param = site});
    game.play("0*100");
    EXPECT_EQ(abs(game.reading("ship_dx")), speed);
  }
}

TEST(LanderV1, RefusesAnEngineTooWeakToLand) {
  EXPECT_THAT(Game::refusal("gravity: 0.3\nthrust: 0.4"), testing::HasSubstr("twice gravity"));
}

}  // namespace
}  // namespace tickade::lander::v1
