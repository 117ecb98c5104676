#include <gmock/gmock.h>

#include "engine/replay/replay.hpp"
#include "games/registry.hpp"
#include "support/pty.hpp"

namespace tickade::test {
namespace {

bool is_counting_down(const Pty& pty) {
  return pty.shows("│  1  │") || pty.shows("│  2  │") || pty.shows("│  3  │");
}

TEST(EveryGame, IsPlayedByKeysAt80x24AndItsReplayVerifies) {
  const Registry games = all_games();
  i32 turn = 0;
  for (const Game& game : games) {
    // The versus games take the numbers of players in turn.
    const auto [least, most] = game.info().players;
    const i32 players = most - turn++ % (most - least + 1);
    const TempHome home;
    Pty pty(home,
            concat("exec tickade play ", game.id(), " --players ", players, " --seed 1 --record run.tkr"));
    pty.until([&] { return !trim(pty.screen().text()).empty(); }, "the picture");
    // A versus game counts down in its own ticks, which take keys like any others.
    if (game.info().kind != Kind::versus) {
      pty.until([&] { return is_counting_down(pty); }, "the countdown");
      pty.until([&] { return !is_counting_down(pty); }, "the start");
    }
    pty.type("\x1b[C \x1b[B");
    // Enough changes on the screen for the three keys to have had their ticks.
    for (i32 changes = 0; changes < 4; ++changes) {
      pty.until([&, before = pty.bytes().size()] { return pty.bytes().size() > before; }, "the game to move");
    }
    // In a game that changes on every tick, some of those were drawn before the keys arrived.
    for (i32 more = 0; more < 8; ++more) pty.read(std::chrono::milliseconds(30));
    pty.type("\x03");
    pty.until_exit();

    const auto verified = verify_replay(home.read("run.tkr"), games);
    ASSERT_TRUE(verified) << game.id() << ": " << verified.error().cause;
    EXPECT_EQ(verified->replay.setup.players, players) << game.id();
    Mask pressed = button::none;
    for (const Stretch& stretch : verified->replay.inputs.stretches()) pressed |= stretch.masks[0];
    EXPECT_EQ(pressed, button::right | button::a | button::down) << game.id();
  }
}

}  // namespace
}  // namespace tickade::test
