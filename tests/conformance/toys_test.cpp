// A sound toy game passes every check, and each way of breaking it is caught.
#include <gmock/gmock.h>

#include "conformance/checks/checks.hpp"
#include "conformance/gold_rush.hpp"
#include "conformance/verdict.hpp"
#include "engine/draw/cells.hpp"
#include "engine/game/adapter.hpp"

namespace tickade::conformance {
namespace {

using testing::AllOf;
using testing::HasSubstr;

enum class Flaw : u8 {
  hidden_static,
  mutating_render,
  endless,
  ignores_seed,
  lazy_bot,
  cheating_bot,
  allocates,
  no_avatar,
  lookalikes,
  favouritism,
};

constexpr Sprite fools_gold{.art = "oooo\noooo\noooo\noooo"_art, .glyphs = U"$"};

template <Flaw Has>
struct Toy : GoldRush {
  mutable i32 secret = 0;

  void update(Play& play) {
    static i32 calls = 0;
    static std::vector<std::string> diary;
    if (Has == Flaw::hidden_static && play.ticks() == 70) secret = ++calls;
    if (Has == Flaw::allocates && play.ticks() == 9) diary.emplace_back(100, '.');
    if (Has == Flaw::endless && play.ticks() == round_ticks) return;
    // The first slot has the longer reach.
    if (Has == Flaw::favouritism && manhattan(miners[0], coin) <= 10 * side) miners[0] = coin;
    GoldRush::update(play);
    if (Has == Flaw::ignores_seed) coin = {40, 40};
  }

  void start(Play& play) {
    if (Has != Flaw::ignores_seed) GoldRush::start(play);
  }

  void render(const Play& play, Canvas canvas, i32 player) const {
    if (Has == Flaw::mutating_render && play.ticks() == 12) ++secret;
    if (Has == Flaw::lookalikes) canvas.sprite(fools_gold, {40, 40});
    GoldRush::render(play, canvas, player);
    if (Has == Flaw::no_avatar) canvas.fill({0, 0, 160, 192}, colour::blue);
  }

  Mask bot(const Play& play, i32 player) const {
    if (Has == Flaw::lazy_bot) return button::none;
    return Has == Flaw::cheating_bot ? button::a : GoldRush::bot(play, player);
  }
};

template <Flaw Has>
Game toy() {
  return make_game<Toy<Has>>(gold_rush_files);
}

TEST(TwoPlayerGame, PassesEveryCheck) {
  const Game game = make_game<GoldRush>(gold_rush_files);
  for (const Check& check : checks) EXPECT_EQ(fault_of(check.run(game)), "") << check.name;
}

TEST(TwoPlayerGame, EachPlayerHasButtonsAndACameraOfTheirOwn) {
  const Game game = make_game<GoldRush>(gold_rush_files);
  const auto run = *game.start(game.setup(1));
  (*InputLog::parse("4,8*10 0,8*200", 2)).play(*run);
  DrawList list;
  run->render(list, 0);
  EXPECT_EQ(list.camera, (Point{180 - 80, 160 - 100}));
  run->render(list, 1);
  EXPECT_EQ(list.camera, (Point{480 - 160, 160 - 100}));  // stopped by the edge of the world
  EXPECT_EQ(rasterise(list, CellStyle{})[(Point{39, 12})].glyph, U'@');
}

TEST(BrokenGame, AHiddenStaticIsCaughtAtItsTick) {
  const Game game = toy<Flaw::hidden_static>();
  EXPECT_THAT(fault_of(check_repeatable(game)),
              HasSubstr("idle input, tick 70: byte 24 of the state differs"));
  EXPECT_THAT(fault_of(check_rollback(game)), AllOf(HasSubstr("tick 70"), HasSubstr("after a rollback")));
  EXPECT_THAT(fault_of(check_replays(game)), HasSubstr("ends in another state"));
  EXPECT_THAT(fault_of(check_hashes(game, tick_hashes(game))),
              HasSubstr("tick 70: the state's hash differs"));
}

TEST(BrokenGame, ARenderThatMutatesIsCaughtAtItsTick) {
  EXPECT_THAT(fault_of(check_repeatable(toy<Flaw::mutating_render>())), HasSubstr("tick 12: byte 24"));
}

TEST(BrokenGame, FaultsOfPlayAreCaught) {
  EXPECT_THAT(fault_of(check_ending(toy<Flaw::endless>())), HasSubstr("tick 10800: the run has not ended"));
  EXPECT_THAT(fault_of(check_seeds_matter(toy<Flaw::ignores_seed>())), HasSubstr("the same run"));
  EXPECT_THAT(fault_of(check_bot(toy<Flaw::lazy_bot>())), HasSubstr("the bot scores 0"));
  EXPECT_THAT(fault_of(check_bot(toy<Flaw::cheating_bot>())), HasSubstr("not among the controls"));
  EXPECT_THAT(fault_of(check_no_allocation(toy<Flaw::allocates>())), HasSubstr("tick 9: update allocates"));
}

TEST(BrokenGame, AFavouredSlotIsCaught) {
  EXPECT_THAT(fault_of(check_fairness(toy<Flaw::favouritism>())), HasSubstr("--players 2: slot 1 wins"));
}

TEST(BrokenGame, FaultsOfLookAreCaught) {
  EXPECT_THAT(fault_of(check_legible(toy<Flaw::no_avatar>())), HasSubstr("the avatar has been out of sight"));
  EXPECT_THAT(fault_of(check_legible(toy<Flaw::lookalikes>())), HasSubstr("two sprites both look like '$'"));
}

TEST(BrokenGame, MissingWordsAndBadMapsAreCaught) {
  auto files = gold_rush_files;
  files[1].bytes = "speed: 3";
  EXPECT_THAT(fault_of(check_facts(make_game<GoldRush>(files))), HasSubstr("plain:1:1: unknown setting"));
  files[0].bytes.remove_suffix(files[0].bytes.size() - files[0].bytes.find("keys.ja"));
  EXPECT_THAT(fault_of(check_facts(make_game<GoldRush>(files))), HasSubstr("keys.ja is missing"));
}

}  // namespace
}  // namespace tickade::conformance
