#include <gmock/gmock.h>

#include "games/stars/v1/game.hpp"
#include "support/scenario.hpp"

namespace tickade::stars::v1 {
namespace {

using Game = Scenario<Stars>;
using testing::HasSubstr;

// Whether a star that falls at `x` lands in a box that stays in the middle, from 204 to 276.
bool is_caught(i32 x, const std::string& map = "") {
  Game game({.map = map + "\nspawn_every: 1000"});
  game->stars[0] = {.from_x = x, .to_x = x};
  game.play("0*200");
  EXPECT_EQ(game.score() + first_lives - game->lives, 1);
  return game.score() == 1;
}

TEST(StarsV1, GravityAddsToSpeedAndThenSpeedToPosition) {
  Game game;
  game.play("0*10");
  EXPECT_EQ(game.reading("star_speed"), 1500);
  EXPECT_EQ(game.reading("star_fallen"), 8250);
}

TEST(StarsV1, TheBoxStartsInTheMiddleAndSlidesBetweenTheEdges) {
  Game game;
  EXPECT_EQ(game->box.centre().x, 240);
  game.play("8*10 12*5");
  EXPECT_EQ(game.reading("box_x"), 264'000);
  game.play("8*30");
  EXPECT_EQ(game->box.right(), 480);
  game.play("4*80");
  EXPECT_EQ(game.reading("box_x"), 0);
}

TEST(StarsV1, AStarComesEveryGap) {
  Game game;
  game.play("0*49");
  EXPECT_EQ(game->dealt, 1);
  game.play("0");
  EXPECT_EQ(game->dealt, 2);
}

TEST(StarsV1, SharingOnlyAnEdgeIsNoCatch) {
  EXPECT_FALSE(is_caught(180));
  EXPECT_TRUE(is_caught(181));
  EXPECT_TRUE(is_caught(275));
  EXPECT_FALSE(is_caught(276));
}

TEST(StarsV1, AFastStarDoesNotPassThroughTheBox) {
  for (i32 gravity = 5; gravity <= 100; gravity += 5) {
    EXPECT_TRUE(is_caught(230, concat("gravity: ", gravity))) << gravity;
  }
}

TEST(StarsV1, TheThirdMissEndsTheGame) {
  Game game;
  for (const i32 lives : {2, 1, 0}) {
    ASSERT_TRUE(game.play_until(EventKind::miss, button::left));
    EXPECT_EQ(game.reading("lives"), lives);
  }
  EXPECT_EQ(game.outcome(), Outcome::lost);
}

TEST(StarsV1, LevelsScaleTheBaseFigures) {
  for (const auto& map : {std::optional<std::string>(), std::optional<std::string>("")}) {
    Game game({.map = map});
    const auto figures = [&] {
      return std::array{game.reading("level"), game.score(), game.reading("gravity"), game.reading("gap")};
    };
    EXPECT_EQ(figures(), (std::array{0, 0, 150, 50}));
    for (const auto& row : {std::array{1, 5, 210, 40}, {2, 12, 270, 32}, {3, 20, 360, 25}}) {
      ASSERT_TRUE(game.bot_until(EventKind::level));
      EXPECT_EQ(figures(), row);
    }
  }
}

TEST(StarsV1, AMapBringsItsOwnLevels) {
  Game game({.map = "gravity: 0,2\nlevel: Calm 0 0.5 2\nlevel: Wild night 1 3 0.2"});
  EXPECT_EQ(game.reading("gravity"), 100);
  ASSERT_TRUE(game.bot_until(EventKind::level));
  EXPECT_EQ(game.reading("gravity"), 600);
  EXPECT_EQ(game.reading("gap"), 10);
  EXPECT_THAT(Game::refusal("level: Late 3 1 1"),
              HasSubstr("map:1:13: the first level must start from score 0"));
  EXPECT_THAT(Game::refusal("level: A 0 1 1\nlevel: B 0 2 1"),
              HasSubstr("map:2:10: a level must start from"));
}

TEST(StarsV1, ASlantedStarLandsWhereItWasDealt) {
  const Star star{.from_x = 0, .to_x = 240};
  EXPECT_EQ(star.x_at(240), 120);
  EXPECT_EQ(star.x_at(500), 240);
}

TEST(StarsV1, EveryoneGetsTheSameStarsWhateverTheyMiss) {
  const auto landings = [](i32 misses) {
    Game game({.seed = 5});
    for (; misses > 0; --misses) game.play_until(EventKind::miss);
    while (game->dealt < 60 && !game.run().over()) game.run().step(game.run().bots());
    return std::pair{game->dealt, game->last_x};
  };
  EXPECT_EQ(landings(1), landings(0));
}

TEST(StarsV1, EveryStarCanBeReachedForTwoMinutesButNotForEver) {
  const Registry games = all_games();
  for (const NamedMap& map : games.find("stars")->maps()) {
    for (u32 seed = 0; seed < 3; ++seed) {
      Game game({.map = map.text, .seed = seed, .param = 5});
      EXPECT_FALSE(game.bot_until(EventKind::miss, 2 * 3600)) << map.name << " " << seed;
      EXPECT_TRUE(game.bot_until(EventKind::die, 8 * 3600)) << map.name << " " << seed;
    }
  }
}

}  // namespace
}  // namespace tickade::stars::v1
