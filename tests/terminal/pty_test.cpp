// The whole program in a real pseudo-terminal.
#include "support/pty.hpp"

#include <algorithm>
#include <csignal>

#include <gmock/gmock.h>

#include "engine/base/text.hpp"

namespace tickade::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class InAPty : public testing::Test {
 protected:
  InAPty() {
    std::string field = "..p.................\n";
    for (i32 row = 1; row < 8; ++row) field += "....................\n";
    home.write("field.txt", field);
    // Noon on the board, so that no test sees the day change.
    const i32 ahead = 12 - std::stoi(run(home, "date -u +%H").out);
    const std::string zone = concat("Etc/GMT", ahead > 0 ? "-" : "+", abs(ahead));
    home.write(".local/share/tickade/board/tickade.toml", concat("timezone = \"", zone, "\"\n"));
    home.write(".local/share/tickade/board/schedule.txt",
               run(home, "TZ=" + zone + " date '+%F snake meadow'").out);
  }

  static void open_briefing(Pty& pty) {
    pty.until_shown("Next game in");
    pty.type("\r");
    pty.until_shown("Esc back");
  }

  static void start_try(Pty& pty) {
    open_briefing(pty);
    pty.type("\r");
    pty.until_shown("Your name");
    pty.type("さくら\r");
    pty.until_shown("Esc pause");
  }

  // The countdown has come and gone, and the snake has moved.
  static void until_moving(Pty& pty) {
    pty.until_shown("│  1  │");
    pty.until_gone("│");
    const auto tail = pty.screen().find(U'█');
    pty.until([&] { return pty.screen().find(U'█') != tail; }, "a step");
  }

  static std::string inputs_of(const std::string& replay) { return replay.substr(replay.find("[inputs]")); }

  const std::string play = "tickade play snake --map field.txt --param 0 --record run.tkr";
  TempHome home;
};

TEST_F(InAPty, TheDaysTryIsPlayedRankedAndNotGivenTwice) {
  Pty first(home, "exec tickade");
  start_try(first);
  first.until_shown("Replay verified");
  first.type("\x03");
  EXPECT_EQ(first.until_exit(), 128 + SIGINT);

  EXPECT_THAT(run(home, "tickade board").out, ContainsRegex("1  さくら"));
  EXPECT_THAT(run(home, "tickade board --csv").out, HasSubstr("\n1,さくら,"));
  const std::string verdict = run(home, "tickade verify .local/share/tickade/replays/*-snake.tkr --json").out;
  const std::size_t ticks = verdict.find("\"ticks\":");
  EXPECT_THAT(run(home, "tickade board --json").out,
              HasSubstr(verdict.substr(ticks, verdict.find(',', ticks) - ticks)));
  EXPECT_EQ(run(home, "find .local/share/tickade/replays -perm /077").out, "");

  Pty second(home, "exec tickade");
  open_briefing(second);
  second.until_shown("You have had today's try");
  EXPECT_FALSE(second.shows("Start the ranked try"));
}

TEST_F(InAPty, AKilledClientResumesItsTryAndAStrayEscapeOnlyPauses) {
  Pty killed(home, "exec tickade");
  start_try(killed);
  until_moving(killed);
  killed.type("\x1b");
  killed.until_shown("Pause time left");
  EXPECT_FALSE(killed.shows("▒"));
  killed.until([&] {
    return run(home, "tickade board --json").out.find("\"ticks\":") != std::string::npos &&
           run(home, "tickade board --json").out.find("\"ticks\":0") == std::string::npos;
  });
  killed.process().signal(SIGKILL);
  killed.until_exit();

  Pty resumed(home, "exec tickade");
  open_briefing(resumed);
  resumed.until_shown("Resume your ranked try");
  resumed.type("\r");
  resumed.until_shown("Replay verified");
  EXPECT_THAT(run(home, "tickade board --csv").out, HasSubstr(",true,1,"));
}

TEST_F(InAPty, TooSmallASizeIsNamedBeforeTheTryIsSpent) {
  Pty pty(home, "exec tickade", {0, 0});
  pty.until([&] { return pty.bytes().find("\x1b[?u") != std::string::npos; });
  pty.resize({70, 20});
  open_briefing(pty);
  pty.until_shown("40x24");
  pty.type("\r\x1b");
  pty.until_shown("Next game in");
  pty.type("q");
  EXPECT_EQ(pty.until_exit(), 0);
  EXPECT_EQ(pty.modes_changed(), "");
  EXPECT_THAT(run(home, "tickade board").out, HasSubstr("No scores"));
}

TEST_F(InAPty, ShrinkingAndLosingFocusPause) {
  Pty pty(home, "exec " + play);
  pty.until_shown("Esc pause");
  pty.type("\x1b[O");
  pty.until_shown("Paused");
  pty.type("\r");
  pty.until_shown("Esc pause");
  pty.resize({60, 12});
  pty.until_shown("40x24");
}

TEST_F(InAPty, EveryEndingLeavesTheTerminalAsItWas) {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGABRT, SIGSEGV, SIGILL}) {
    Pty pty(home, "echo before; exec " + play);
    pty.until_shown("Esc pause");
    EXPECT_THAT(pty.modes_changed(), HasSubstr("termios ?1049h ?25l"));
    pty.process().signal(number);
    EXPECT_NE(pty.until_exit(), 0);
    EXPECT_EQ(pty.modes_changed(), "") << number;
    EXPECT_TRUE(number == SIGSEGV || pty.shows("before"));  // a sanitizer's report scrolls it away
  }
}

TEST_F(InAPty, CtrlZHandsTheTerminalBackAndPauses) {
  Pty pty(home, "set -m; " + play + "; echo in the shell; read; fg");
  pty.until_shown("Esc pause");
  pty.type("\x1a");
  pty.until_shown("in the shell");
  EXPECT_EQ(pty.modes_changed(), "");
  pty.type("\n");
  pty.until_shown("Paused");
  pty.type("\x1b[?31u\x1b[99;5u");
  pty.until_exit();
  EXPECT_EQ(pty.modes_changed(), "");
}

TEST_F(InAPty, AHangUpKeepsTheRun) {
  Pty pty(home, "exec " + play);
  until_moving(pty);
  pty.close();
  EXPECT_EQ(pty.until_exit(), 128 + SIGHUP);
  EXPECT_THAT(run(home, "tickade verify run.tkr").out, HasSubstr("replay verified"));
}

TEST_F(InAPty, AChokedLinkDropsFramesButNotKeysOrTheirOrder) {
  Pty pty(home, "exec " + play);
  until_moving(pty);
  pty.choke(true);
  pty.type("\x1bOBＡ");
  pty.until([&] { return !home.read("run.tkr").empty(); }, "the replay");
  EXPECT_THAT(inputs_of(home.read("run.tkr")), ContainsRegex("\n0\\*[0-9]+ 2 4 0\\*[0-9]+\n"));
  pty.choke(false);
  pty.until_shown("Restart");
}

TEST_F(InAPty, AHeldKeyEndsWithItsReleaseWhereThatIsOffered) {
  Pty pty(home, "exec tickade play stars --record run.tkr", {100, 30});
  pty.until_shown("In this terminal");
  pty.type("\x1b[?31u");
  pty.until_gone("In this terminal");
  pty.until_shown("│  1  │");
  pty.until_gone("│");
  pty.type("\x1b[D\x1b[1;1:3D");
  pty.until([&] { return !home.read("run.tkr").empty(); }, "the replay");
  EXPECT_THAT(inputs_of(home.read("run.tkr")), ContainsRegex("[\n ]4 0\\*[0-9]+\n"));
}

TEST_F(InAPty, ColoursAndLettersSuitTheTerminal) {
  const auto bytes_of = [&](const std::string& command) {
    Pty pty(home, command);
    pty.until_shown(":");  // of the time to the next game
    pty.type("q");
    pty.until_exit();
    return pty.bytes();
  };
  EXPECT_THAT(bytes_of("COLORTERM=truecolor exec tickade"), HasSubstr("38;2;"));
  EXPECT_THAT(bytes_of("exec tickade"), HasSubstr("38;5;"));
  EXPECT_THAT(bytes_of("TERM=xterm exec tickade"),
              testing::AllOf(HasSubstr("[40m"), Not(HasSubstr("38;5;"))));
  EXPECT_THAT(bytes_of("NO_COLOR=1 exec tickade"), Not(ContainsRegex("[[;][349][0-9](;[0-9;]*)?m")));
  EXPECT_THAT(bytes_of("LANG=ja_JP.UTF-8 exec tickade"), HasSubstr("スネーク"));
  for (const char* command : {"exec tickade --ascii --lang es", "LANG=ja_JP.eucJP exec tickade"}) {
    EXPECT_TRUE(std::ranges::all_of(bytes_of(command), [](u8 byte) { return byte < 0x80; })) << command;
  }
}

TEST_F(InAPty, AnUnwritableFolderIsReportedAndTheRecordIsStillWritten) {
  Pty pty(home, "XDG_DATA_HOME=$PWD/field.txt exec " + play);
  until_moving(pty);
  pty.type("\x03");
  pty.until_exit();
  EXPECT_THAT(pty.screen().text(), HasSubstr("tickade: Could not"));
  EXPECT_EQ(run(home, "tickade verify run.tkr").status, 0);
}

}  // namespace
}  // namespace tickade::test
