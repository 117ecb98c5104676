#include <gmock/gmock.h>

#include "games/blocks-vs/game.hpp"
#include "support/bout.hpp"

namespace tickade::blocks_vs {
namespace {

using Game = Bout<BlocksVs>;
using testing::ElementsAre;
using testing::HasSubstr;

// Gives a player an upright bar, over a shaft that it will clear so many rows of.
void set_up_clear(Game& game, i32 player, i32 rows) {
  Side& side = game->sides[player];
  side.well = Well(largest);
  for (const Point cell : cells_of({9, rows})) side.well.put({cell.x + 1, 19 - cell.y}, Block::rubble);
  side.piece = {0, 1, {-2, 16}};
}

std::vector<i32> garbage_of(Game& game) { return {game->sides[0].garbage, game->sides[1].garbage}; }

TEST(BlocksVs, BothGetTheSamePiecesWhateverTheirPace) {
  Game game;
  std::array<std::vector<i32>, 2> dealt;
  for (const i32 player : {0, 1}) {
    for (i32 piece = 0; piece < 15; ++piece) {
      dealt[player].push_back(game->sides[player].piece.shape);
      game->sides[player].well = Well(largest);
      game.play(player == 0 ? "16,0 0,0" : "0,16 0,0");
    }
  }
  EXPECT_EQ(dealt[0], dealt[1]);
  EXPECT_THAT(dealt[0], testing::IsSupersetOf({0, 1, 2, 3, 4, 5, 6}));
}

TEST(BlocksVs, MoreRowsSendMoreGarbageAndSoDoClearsInARow) {
  for (const auto& [rows, sent] : {std::pair{1, 0}, {2, 1}, {3, 2}, {4, 4}}) {
    Game game;
    for (const i32 total : {sent, 2 * sent + 1}) {
      set_up_clear(game, 0, rows);
      game.play("16,0 0,0*20");
      EXPECT_THAT(garbage_of(game), ElementsAre(0, total));
    }
  }
}

TEST(BlocksVs, GarbageRisesAfterItsDelayWithOneGap) {
  Game game;
  set_up_clear(game, 0, 3);
  game.play("16,0 0,16 0,0*120");
  EXPECT_THAT(garbage_of(game), ElementsAre(0, 2));
  game.play("0,16");
  EXPECT_THAT(garbage_of(game), ElementsAre(0, 0));
  i32 rubble = 0;
  for (const Point cell : cells_of(largest)) rubble += game->sides[1].well[cell] == Block::rubble ? 1 : 0;
  EXPECT_EQ(rubble, 18);
}

TEST(BlocksVs, AClearCancelsGarbageAlikeWhetherItComesBeforeWithOrAfter) {
  for (const char* inputs : {"16,0 0,16", "16,16", "0,16 16,0"}) {
    Game game;
    set_up_clear(game, 0, 2);
    set_up_clear(game, 1, 4);
    game.play(inputs);
    EXPECT_THAT(garbage_of(game), ElementsAre(3, 0)) << inputs;
    EXPECT_THAT(game.scores(), ElementsAre(3, 8));
  }
}

TEST(BlocksVs, ToppingOutLosesAndBothAtOnceIsADraw) {
  for (const auto& [inputs, second] : {std::pair{"0,16 0,0", 200}, {"16,16 0,0", 300}}) {
    Game game;
    for (i32 piece = 0; piece < 20; ++piece) game.play(inputs);
    EXPECT_THAT(game.scores(), ElementsAre(300, second));
  }
}

TEST(BlocksVs, RefusesAWellWithNoRoomToEnter) {
  std::string map = "x.........\n";
  for (i32 row = 1; row < 16; ++row) map += ".\n";
  EXPECT_THAT(Game::refusal(map), HasSubstr("map:1:1: the top four rows must be empty"));
}

}  // namespace
}  // namespace tickade::blocks_vs
