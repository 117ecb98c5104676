#include <gmock/gmock.h>

#include "games/hoops/v1/game.hpp"
#include "support/scenario.hpp"

namespace tickade::hoops::v1 {
namespace {

using Game = Scenario<Hoops>;

void put(Game& game, i32 side, Point at) {
  game->sides[side] = {{at.x}, {at.y}};
  if (side == player) game->trail.fill(at);
}

Game tipped_off(u32 seed = 1) {
  Game game({.seed = seed});
  game.play("0*90");
  game->hot_spot = {};
  return game;
}

// The rival is off balance in a corner.
Game open_at(Point at, u32 seed = 1) {
  Game game = tipped_off(seed);
  put(game, player, at);
  put(game, rival, {8, 186});
  game->sides[rival].stumble = 10'000;
  return game;
}

i32 baskets_in_forty(i32 release, bool marked = false) {
  i32 baskets = 0;
  for (u32 seed = 0; seed < 40; ++seed) {
    Game game = open_at({80, 120}, seed);
    if (marked) put(game, rival, {80, 111});
    game->sides[player].air = release - 1;
    game.play("16");
    baskets += game->ball.value > 0 ? 1 : 0;
  }
  return baskets;
}

TEST(HoopsV1, TheDribblerCannotWalkThroughTheDefender) {
  Game game = open_at({8, 160});
  game.play("2*60");
  EXPECT_NEAR(game.reading("player_y"), 186 - body_width, 1);
}

TEST(HoopsV1, AShotIsBestAtThePeakAndOpen) {
  EXPECT_EQ(baskets_in_forty(peak_tick), 40);
  EXPECT_LT(baskets_in_forty(peak_tick - 10), 25);
  EXPECT_LT(baskets_in_forty(peak_tick + 10), 25);
  EXPECT_LT(baskets_in_forty(peak_tick, true), 36);
}

TEST(HoopsV1, ABasketIsTwoInsideTheArcAndThreeOutsideAndPaysDoubleFromTheHotSpot) {
  for (const auto& [y, hot_y, tally, score] :
       {std::array{120, 0, 2, 200}, {142, 0, 3, 300}, {120, 120, 2, 400}}) {
    Game game = open_at({80, y});
    game->hot_spot = {80, hot_y};
    game.play("16 0*22 16 0*60");
    EXPECT_EQ(game.reading("tally"), tally);
    EXPECT_EQ(game.score(), score);
    EXPECT_EQ(game.reading("attacker"), rival);
  }
}

TEST(HoopsV1, TheRivalStealsFromAPlayerWhoStandsButNotFromOneWhoBacksOff) {
  for (const Mask arrows : {button::none, button::down}) {
    i32 steals = 0;
    for (u32 seed = 0; seed < 10; ++seed) {
      Game game = tipped_off(seed);
      put(game, player, {80, 130});
      put(game, rival, {80, 120});
      game->sides[rival].windup = windup_ticks;
      steals += game.play_until(EventKind::eat, arrows, windup_ticks) ? 1 : 0;
    }
    EXPECT_EQ(steals > 3, arrows == button::none) << steals;
  }
}

TEST(HoopsV1, ADefenderInTheAirBlocksAndOnlyThePlayerIsPaid) {
  for (const i32 shooter : {player, rival}) {
    Game game = tipped_off();
    game->attacker = shooter;
    put(game, shooter, {80, 130});
    put(game, 1 - shooter, {80, 120});
    game->sides[player].air = game->sides[rival].air = 20;
    ASSERT_TRUE(game.play_until(EventKind::hit, button::a, 1));
    EXPECT_EQ(game->ball.state, Ball::State::loose);
    EXPECT_EQ(game.score(), shooter == rival ? stop_points : 0);
  }
}

TEST(HoopsV1, AMissGoesToWhoeverIsUnderIt) {
  for (const i32 side : {player, rival}) {
    Game game = open_at({80, 170});
    game.play("16 0 16");
    ASSERT_TRUE(game.play_until(EventKind::bounce));
    put(game, side, game->ball.landing);
    ASSERT_TRUE(game.play_until(EventKind::land, {}, rebound_ticks));
    EXPECT_EQ(game.reading("attacker"), side);
  }
}

TEST(HoopsV1, TheShotClockTurnsTheBallOver) {
  Game game = open_at({80, 170});
  ASSERT_TRUE(game.play_until(EventKind::miss));
  EXPECT_EQ(game.ticks(), 90 + 9 * 60);
  game.play("0*60");
  EXPECT_EQ(game.reading("player_y"), defence_start.y);
}

TEST(HoopsV1, ABallThatNobodyFetchesRunsOutTheClock) {
  Game game = open_at({80, 170});
  game->ball = {.state = Ball::State::loose, .landing = {80, 80}};
  ASSERT_TRUE(game.play_until(EventKind::miss));
  EXPECT_EQ(game.reading("attacker"), rival);
}

TEST(HoopsV1, AWinBringsAQuickerRival) {
  Game game = open_at({80, 100});
  game->sides[player].tally = 5;
  game.play("16 0*22 16");
  ASSERT_TRUE(game.play_until(EventKind::level));
  EXPECT_EQ(game.score(), 200 + win_points);
  game.play("0*150");
  game->ball = {.state = Ball::State::loose, .landing = {80, 80}};
  game.play("0*10");
  EXPECT_EQ(game->style().name, "DASH");
  EXPECT_EQ(game->sides[rival].y.speed, -(styles[1].speed + speed_per_stage));
}

TEST(HoopsV1, ALossCostsALifeAndKeepsThePlayersTally) {
  Game game = tipped_off();
  game->sides[player].tally = 4;
  ASSERT_TRUE(game.play_until(EventKind::die, {}, 9000));
  game.play("0*70");
  EXPECT_EQ(game.reading("lives"), 1);
  EXPECT_EQ(game.reading("tally"), 4);
  EXPECT_EQ(game.reading("rival_tally"), 0);
}

TEST(HoopsV1, RefusesABasketThatLeavesTheArc) {
  EXPECT_THAT(Game::refusal("arc: 40\nsway: 40"), testing::HasSubstr("three-point line"));
}

}  // namespace
}  // namespace tickade::hoops::v1
