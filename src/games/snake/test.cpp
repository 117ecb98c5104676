#include <gtest/gtest.h>

#include "games/snake/game.hpp"
#include "support/scenario.hpp"

namespace tickade::snake {
namespace {

TEST(Snake, StartsThreeCellsLong) { EXPECT_EQ(Scenario<Snake>().reading("length"), 3); }

}  // namespace
}  // namespace tickade::snake
