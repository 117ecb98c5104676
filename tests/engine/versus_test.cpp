#include "engine/game/kit/versus.hpp"

#include <set>

#include <gmock/gmock.h>

#include "games/snake-vs/game.hpp"
#include "support/bout.hpp"

namespace tickade {
namespace {

using AnyBout = Bout<snake_vs::SnakeVs>;
using AnyStart = Scenario<snake_vs::SnakeVs>;
using testing::ElementsAre;

constexpr i32 bell = versus::round_seconds * snake_vs::SnakeVs::info.hz;

TEST(Match, PlacesGoByWhoLastedAndThoseOutTogetherShareOne) {
  AnyBout game({.players = 5});
  game.run().play().award(990, 3);
  for (const auto& [clock, player] : {std::pair{2, 3}, {4, 0}, {4, 4}, {6, 1}}) {
    if (game->match.clock() < clock) game.skip_to(clock);
    game->match.put_out(game.run().play(), player, {});
  }
  game.skip_to(7);
  EXPECT_THAT(game.scores(), ElementsAre(100, 200, 300, 0, 100));
  EXPECT_EQ(game.outcome(), Outcome::won);
}

TEST(Match, AtTheBellTheTallyRanksThoseStillIn) {
  AnyBout game({.players = 4});
  for (const auto& [player, tally] : {std::pair{0, 10}, {1, 500}, {2, 20}, {3, 20}})
    game.run().play().award(tally, player);
  game->match.put_out(game.run().play(), 1, {});
  game.skip_to(bell - 1);
  EXPECT_EQ(game.outcome(), Outcome::playing);
  game.skip_to(bell);
  EXPECT_THAT(game.scores(), ElementsAre(100, 50, 300, 300));
  EXPECT_EQ(game.outcome(), Outcome::draw);
}

TEST(Match, TheSeedDealsEverySeatToTheFirstSlot) {
  std::set<i32> seats;
  for (u32 seed = 0; seed < 20; ++seed) seats.insert(AnyStart({.seed = seed, .players = 3})->match.seat(0));
  EXPECT_THAT(seats, ElementsAre(0, 1, 2));
}

TEST(Match, NothingMovesInTheCountInAndAnArrowPointsAtTheViewer) {
  AnyStart game;
  const Point start = game->snakes[0].body.head();
  game.play("0,0*60");
  EXPECT_EQ(game->snakes[0].body.head(), start);
  for (const i32 viewer : {0, 1}) {
    DrawList list;
    game.run().render(list, viewer);
    const Point head = game.run().play().level.corner_of(game->snakes[viewer].body.head());
    const CellPicture picture = rasterise(list, CellStyle{.unicode = false});
    const Point cell{head.x / dot_units, head.y / tile};
    EXPECT_TRUE((picture[cell - Point{0, 1}].glyph == U'v' || picture[cell + Point{0, 1}].glyph == U'^'));
  }
}

TEST(Match, AViewerWhoIsOutFollowsOneWhoPlaysOn) {
  AnyBout game({.players = 3});
  EXPECT_EQ(game->match.role_of(1, 0), Role::scene);
  game->match.put_out(game.run().play(), 0, {});
  EXPECT_EQ(game->match.role_of(1, 0), Role::avatar);
}

}  // namespace
}  // namespace tickade
