#include <gmock/gmock.h>

#include "engine/replay/replay.hpp"
#include "games/registry.hpp"
#include "support/pty.hpp"

namespace tickade::test {
namespace {

// Gives the replay. Left alone, most games soon end, and that may come before the keys do.
std::string play_by_keys(const Game& game, i32 players) {
  const TempHome home;
  Pty pty(home,
          concat("exec tickade play ", game.id(), " --players ", players, " --seed 1 --record run.tkr"));
  const auto has_ended = [&] { return !home.read("run.tkr").empty(); };
  pty.until([&] { return !trim(pty.screen().text()).empty(); }, "the picture");
  // A versus game counts down in its own ticks, which take keys like any others.
  if (game.info().kind != Kind::versus) pty.start_playing();
  pty.type("\x1b[C \x1b[B");
  // Enough changes on the screen for the three keys to have had their ticks.
  for (i32 changes = 0; changes < 4; ++changes) {
    pty.until([&, before = pty.bytes().size()] { return pty.bytes().size() > before || has_ended(); },
              "the game to move");
  }
  // In a game that changes on every tick, some of those were drawn before the keys arrived.
  for (i32 more = 0; more < 8; ++more) pty.read(std::chrono::milliseconds(30));
  pty.type("\x03");
  pty.until_exit();
  return home.read("run.tkr");
}

TEST(EveryGame, IsPlayedByKeysAt80x24AndItsReplayVerifies) {
  const Registry games = all_games();
  i32 turn = 0;
  for (const Game& game : games) {
    // The versus games take the numbers of players in turn.
    const auto [least, most] = game.info().players;
    const i32 players = most - turn++ % (most - least + 1);
    constexpr Mask typed = button::right | button::a | button::down;
    Mask pressed = button::none;
    // A stall of either process can make the keys miss the run; a fault makes them miss every time.
    for (i32 tries = 0; tries < 3 && pressed != typed; ++tries) {
      const auto verified = verify_replay(play_by_keys(game, players), games);
      ASSERT_TRUE(verified) << game.id() << ": " << verified.error().cause;
      EXPECT_EQ(verified->replay.setup.players, players) << game.id();
      pressed = button::none;
      for (const Stretch& stretch : verified->replay.inputs.stretches()) pressed |= stretch.masks[0];
    }
    EXPECT_EQ(pressed, typed) << game.id();
  }
}

}  // namespace
}  // namespace tickade::test
