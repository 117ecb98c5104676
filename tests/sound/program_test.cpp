// Sound in the real program: exported, on a board, and through SDL in a terminal.
#include <gmock/gmock.h>

#include "apps/window/front_end.hpp"
#include "client/client.hpp"
#include "engine/base/content.hpp"
#include "engine/base/hash.hpp"
#include "engine/replay/replay.hpp"
#include "games/registry.hpp"
#include "sound/measure.hpp"
#include "support/pty.hpp"
#include "support/source_files.hpp"

namespace tickade::test {
namespace {

using testing::HasSubstr;

class Exporting : public testing::Test {
 protected:
  static constexpr i32 tick_samples = sample_rate / 30;
  static constexpr i32 header_bytes = 44;

  Exporting() {
    require(run(home, "tickade simulate snake --seed 7 --bot --ticks 300 --record run.tkr").status == 0);
  }

  Samples exported(const std::string& arguments) {
    const Finished finished = run(home, "tickade export -o out.wav " + arguments);
    EXPECT_EQ(finished.status, 0) << finished.err;
    return samples_of(home.read("out.wav").substr(header_bytes));
  }

  Replay replay() { return verify_replay(home.read("run.tkr"), games)->replay; }

  const Registry games = all_games();
  TempHome home;
};

TEST_F(Exporting, AnotherProgramReadsTheSameSamples) {
  const Samples samples = exported("run.tkr");
  EXPECT_EQ(run(home,
                "ffprobe -v warning -of csv=p=0 -show_entries "
                "stream=codec_name,sample_rate,channels,duration out.wav 2>&1")
                .out,
            "pcm_s16le,44100,1,10.000000\n");
  EXPECT_TRUE(samples_of(run(home, "ffmpeg -v error -i out.wav -f s16le -").out) == samples);
}

TEST_F(Exporting, TheNotedSongPlaysAndAnEffectStartsWithItsTick) {
  Replay noted = replay();
  noted.notes.song = "drift";
  home.write("noted.tkr", noted.text());
  const Samples samples = exported("noted.tkr");

  const std::unique_ptr<tickade::Run> twin = *games.start(noted.setup);
  while (twin->events().empty()) twin->step(twin->bots());
  Mixer music(content_files());
  music.set_volumes(7, 0);
  ASSERT_TRUE(music.play_song("drift", "", static_cast<u32>(hash_bytes(std::string_view("drift")))));
  const Samples alone = listen(music, 10'000);
  const auto first_difference = std::ranges::mismatch(samples, alone).in1 - samples.begin();
  EXPECT_NEAR(static_cast<double>(first_difference), (twin->ticks() - 1) * tick_samples, 3);

  noted.notes.song = "a-hosts-own";
  home.write("noted.tkr", noted.text());
  EXPECT_TRUE(exported("noted.tkr") == exported("run.tkr"));
}

TEST_F(Exporting, ASongCanBeChosenByNameOrFileAndABrokenOneNamesItsLine) {
  home.write("Neon.txt", read_source("content/music/neon.txt"));
  EXPECT_TRUE(exported("run.tkr --song Neon.txt") == exported("run.tkr --song neon"));
  EXPECT_FALSE(exported("run.tkr") == exported("run.tkr --song neon"));
  home.write("mine.txt", "tempo: 90\nroot: H2\n");
  EXPECT_THAT(run(home, "tickade export run.tkr -o a.wav --song mine.txt").err,
              HasSubstr("mine.txt:2: expected a note"));
  EXPECT_THAT(run(home, "tickade export run.tkr -o a.wav --song noen").err,
              HasSubstr("did you mean 'neon'?"));
  EXPECT_FALSE(exists(home.path() / "a.wav"));
}

TEST_F(Exporting, AnExcerptIsThatPartOfTheWhole) {
  const Samples whole = exported("run.tkr");
  EXPECT_TRUE(exported("run.tkr --from 100 --to 171") ==
              Samples(whole.begin() + 100 * tick_samples, whole.begin() + 171 * tick_samples));
  EXPECT_THAT(exported("run.tkr --from 5 --to 5"), testing::IsEmpty());
}

TEST_F(Exporting, TheEndOfAGameRingsOutUnlessAnEndIsNamed) {
  ASSERT_EQ(run(home, "echo '0*900' | tickade simulate snake --inputs - --record run.tkr").status, 0);
  const i32 ticks = replay().summary.ticks;
  const Samples samples = exported("run.tkr");
  ASSERT_EQ(count_of(samples), (ticks + 30) * tick_samples);
  EXPECT_GT(peak_of(std::span(samples).subspan((ticks + 3) * tick_samples)), 3000);
  EXPECT_EQ(peak_of(std::span(samples).last(tick_samples)), 0);
  EXPECT_EQ(count_of(exported(concat("run.tkr --to ", ticks))), ticks * tick_samples);
}

TEST_F(Exporting, AFullDiskLeavesTheOldFileAndNoOther) {
  home.write("out.wav", "old");
  const Finished finished = run(home, "ulimit -f 200; tickade export run.tkr -o out.wav");
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, HasSubstr("out.wav: cannot write it"));
  EXPECT_EQ(home.read("out.wav"), "old");
  EXPECT_EQ(run(home, "ls -A").out, "out.wav\nrun.tkr\n");
}

TEST(Hosting, AScheduleMayNameABuiltInSongAndABrokenOwnSongNamesItsLine) {
  const TempHome home;
  home.write("board/schedule.txt", "2030-01-01 snake - lanterns\n");
  const std::string serve = "exec tickade serve --data board --listen 127.0.0.1:0";
  Pty(home, serve, {100, 60}).until_shown("listening on");
  home.write("board/music/anthem.txt", "tempo: 100\nscale: sad\n");
  const Finished finished = run(home, serve);
  EXPECT_EQ(finished.status, 1);
  EXPECT_THAT(finished.err, HasSubstr("anthem.txt:2: unknown scale 'sad'"));
}

TEST(Starting, NothingSoundsUntilThePlayersSettingsHaveArrived) {
  const Registry games = all_games();
  Client client(games, content_files(), window::front_end, {});
  EXPECT_EQ(client.sound().effects_volume, 0);
  for (const IoRequest& request : client.take_requests()) client.answer(request.id, {io::missing});
  EXPECT_GT(client.sound().effects_volume, 0);
}

class TerminalSound : public testing::Test {
 protected:
  void switch_on() const { home.write(".config/tickade/settings.txt", "terminal_sound: on\n"); }

  static void quit(Pty& pty) {
    pty.type("\x03");
    pty.until_exit();
  }

  // SDL's own driver that plays into a file.
  const std::string to_file = "SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard.raw exec tickade play stars";
  TempHome home;
};

TEST_F(TerminalSound, NoDeviceIsOpenedWhileItIsOffOrMuted) {
  for (const std::string option : {"", " --mute"}) {
    Pty pty(home, to_file + option);
    pty.start_playing();
    quit(pty);
    EXPECT_FALSE(exists(home.path() / "heard.raw"));
    switch_on();
  }
}

#ifdef TICKADE_SDL
TEST_F(TerminalSound, ItPlaysWhenSwitchedOnWithNoChatterOnTheScreen) {
  switch_on();
  Pty pty(home, to_file);
  pty.until([&] { return peak_of(samples_of(home.read("heard.raw"))) > 2000; }, "music");
  quit(pty);
  EXPECT_THAT(pty.bytes(), testing::Not(HasSubstr("SDL")));
}
#endif

TEST_F(TerminalSound, WithNoDeviceThereIsANoticeAndNoFailure) {
  switch_on();
  Pty pty(home, "SDL_AUDIODRIVER=alsa AUDIODEV=no-such-device exec tickade");
  pty.until_shown("No audio device is available");
  pty.type("q");
  EXPECT_EQ(pty.until_exit(), 0);
  EXPECT_THAT(pty.bytes(), testing::Not(HasSubstr("ALSA")));
}

}  // namespace
}  // namespace tickade::test
