#include "engine/present/poster.hpp"

#include <gmock/gmock.h>

#include "engine/draw/cells.hpp"
#include "games/registry.hpp"

namespace tickade {
namespace {

TEST(Poster, OfAMatchShowsItUnderWay) {
  for (const Game& game : all_games()) {
    if (game.info().kind != Kind::versus) continue;
    for (const i32 players : {game.info().players.least, game.info().players.most}) {
      auto setup = game.setup(1);
      setup.players = players;
      DrawList list;
      draw_poster(**game.start(setup), list);
      std::string words;
      for (const Label& label : rasterise(list, CellStyle{}).labels) words += label.text;
      // The clock counts down from 2:00.
      EXPECT_THAT(words, testing::ContainsRegex("1:([2-4].|5[0-2])")) << game.id() << " for " << players;
    }
  }
}

}  // namespace
}  // namespace tickade
