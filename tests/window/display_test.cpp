// The whole program on an X display of its own, driven by real key and mouse events.
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <gmock/gmock.h>

#include "apps/native/descriptor.hpp"
#include "engine/base/text.hpp"
#include "support/process.hpp"
#include "support/source_files.hpp"

namespace tickade::test {
namespace {

using testing::HasSubstr;

std::string forgiving_dbus(const TempHome& home) {
  home.write("leaks.txt", read_source(source_path("tests/window/leaks.txt")));
  return "export LSAN_OPTIONS=suppressions=leaks.txt:print_suppressions=0; ";
}

class OnADisplay : public testing::Test {
 protected:
  OnADisplay() {
    start(server_, "exec Xvfb -displayfd 1 -screen 0 1280x900x24 -nolisten tcp -noreset >display 2>xvfb.log");
    until([&] { return home.read("display").ends_with('\n'); }, "the display");
    display_ = concat(forgiving_dbus(home), "export DISPLAY=:", trim(home.read("display")), "; ");
  }
  // Asked to end, the server removes its socket.
  ~OnADisplay() override {
    program.reset();
    server_->signal(SIGTERM);
    server_->status(true);
  }

  // With no audio device, and without OpenGL, which is slow with no graphics card.
  void open(const std::string& arguments) {
    start(program, concat(display_,
                          "SDL_AUDIODRIVER=alsa AUDIODEV=no-such-device SDL_RENDER_DRIVER=software "
                          "SDL_FRAMEBUFFER_ACCELERATION=0 exec tickade ",
                          arguments, " 2>errors"));
    until_titled(".*");
    window = trim(xdotool("search --name ' - Tickade$'"));
    xdotool("windowfocus --sync " + window);
  }

  std::string xdotool(const std::string& words) const {
    return run(home, concat(display_, "xdotool ", words)).out;
  }
  bool is_titled(const std::string& title) const {
    return !xdotool(concat("search --onlyvisible --name '^", title, " - Tickade$'")).empty();
  }
  void until_titled(const std::string& title) const {
    until([&] { return is_titled(title); }, title);
  }

  void until(const std::function<bool()>& condition, const std::string& what) const {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!condition()) {
      if (std::chrono::steady_clock::now() > deadline) {
        throw std::runtime_error(concat("gave up waiting for ", what, "\n", home.read("errors"),
                                        xdotool("getwindowname " + window)));
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
  }

  int until_exit() {
    until([&] { return program->status().has_value(); }, "the end");
    return *program->status();
  }

  TempHome home;
  std::optional<Process> program;
  std::string window;

 private:
  void start(std::optional<Process>& process, const std::string& command) const {
    const native::Descriptor nothing(::open("/dev/null", O_RDWR | O_CLOEXEC));
    process.emplace(home, command, std::array{*nothing, *nothing, *nothing});
  }

  std::optional<Process> server_;
  std::string display_;
};

TEST_F(OnADisplay, RealKeysPlayToAVerifiedReplayWithNoAudioDevice) {
  home.write("field.txt",
             "....................\n..p.................\n....................\n....................\n");
  open("play snake --window --map field.txt --param 0 --record run.tkr");
  // Enter also goes on from the pause that a stalled machine would bring.
  until([&] { return xdotool("key w Return").empty() && !home.read("run.tkr").empty(); }, "the game's end");
  const std::string replay = home.read("run.tkr");
  EXPECT_THAT(replay.substr(replay.find("[inputs]")), testing::ContainsRegex("[ \n](1|17)[ *\n]"));
  EXPECT_THAT(replay, HasSubstr("outcome: lost"));
  const Finished verified = run(home, "tickade verify run.tkr");
  EXPECT_EQ(verified.status, 0) << verified.err;

  program->signal(SIGTERM);
  EXPECT_EQ(until_exit(), 128 + SIGTERM);
  EXPECT_EQ(home.read("errors"), "");
}

TEST_F(OnADisplay, ANameIsTypedForTheDaysTryAndLosingFocusPausesIt) {
  // Left alone, this game never ends, so it is still there to be paused.
  home.write(".local/share/tickade/board/schedule.txt",
             run(home, "for day in today tomorrow; do date -u -d $day '+%F snake-wrap'; done").out);
  home.write(".local/share/tickade/board/tickade.toml", "timezone = \"UTC\"\n");
  open("--window");
  until_titled("Wraparound Snake");
  // The briefing ignores a press that comes too soon. A space too many is trimmed from the name.
  const auto press_until_titled = [&](const std::string& title) {
    const auto press_and_look = [&] {
      xdotool("key space");
      return is_titled(title);
    };
    until(press_and_look, title);
  };
  press_until_titled(".*name.*");
  xdotool("type 'Wasd q1x'");
  xdotool("key BackSpace Return");
  press_until_titled("Wraparound Snake.+");
  EXPECT_THAT(run(home, "tickade admin players").out, HasSubstr("Wasd q1 "));

  xdotool("search --maxdepth 0 --name '' windowfocus");
  until_titled("Paused");
}

TEST_F(OnADisplay, TheFirstSizeIsTheGamesOwnAndTheMouseWorksAfterAResize) {
  // So slow that the game outlasts the test.
  open("play snake-sprint --set period_ms=2000 --window --mute");
  EXPECT_THAT(xdotool("getwindowgeometry " + window), HasSubstr("1250x544"));  // 770x520, and its words
  xdotool("key Escape");
  until_titled("Paused");
  xdotool(concat("windowsize --sync ", window, " 700 500"));
  // Down a line that has buttons only at the new size, until the pointer comes to the first.
  i32 y = 0;
  const auto clicks_through = [&] {
    y = (y + 20) % 500;
    xdotool(concat("mousemove --window ", window, " 200 ", y, " click 1"));
    return !is_titled("Paused");
  };
  until(clicks_through, "play to go on");
  EXPECT_TRUE(is_titled(".*"));
}

TEST_F(OnADisplay, QuittingWithNoAudioDeviceIsNoFailure) {
  open("--window --lang ja");
  xdotool("key q");
  EXPECT_EQ(until_exit(), 0);
  EXPECT_EQ(home.read("errors"), "");
}

TEST(NoWindow, AMissingDisplayOrFontSaysWhatToDo) {
  const TempHome home;
  for (const auto& [command, advice] : std::vector<std::pair<std::string, std::string>>{
           {"tickade --window", "no display.*leave out --window"},
           {"DISPLAY=nonsense tickade play snake --window", "no display.*DISPLAY=nonsense"},
           {"TICKADE_FONTS=. tickade --window", "b16.pcf.gz.*install the package xfonts-efont-unicode"}}) {
    const Finished finished = run(home, forgiving_dbus(home) + command);
    EXPECT_EQ(finished.status, 1);
    EXPECT_THAT(finished.err, testing::MatchesRegex("tickade: [^\n]*" + advice + "[^\n]*\n"));
  }
}

}  // namespace
}  // namespace tickade::test
