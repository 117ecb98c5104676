// How long a seek takes in a long run, and how fast and in how much memory the program exports one.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "engine/replay/playback.hpp"
#include "games/registry.hpp"
#include "support/process.hpp"

namespace tickade {
namespace {

double seconds_to(auto work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// The bot's whole run. Only in snake-wrap does a run last the hour, with no input at all.
Replay long_run(const Game& game) {
  const Setup setup = game.setup(1);
  const auto run = *game.start(setup);
  InputLog log;
  while (!run->over()) {
    log.append(game.id() == "snake-wrap" ? Masks() : run->bots());
    run->step(log.stretches().back().masks);
  }
  return Replay::of(setup, log, *run);
}

double slowest_seek(const Game& game, const Replay& replay) {
  Playback playback(replay, **game.start(replay.setup));
  Rng rng(1);
  double slowest = 0;
  for (i32 seeks = 0; seeks < 2000; ++seeks) {
    slowest = std::max(slowest, seconds_to([&] { playback.seek(rng.between(0, playback.length())); }));
  }
  return slowest;
}

// GNU time gives the peak of the largest process, which for video is ffmpeg.
void report_export(const Game& game, const Replay& replay, const char* format, i32 seconds) {
  const test::TempHome home;
  home.write("run.tkr", replay.text());
  const i32 ticks = std::min(replay.summary.ticks, seconds * game.info().hz);
  test::Finished done;
  const double took = seconds_to([&] {
    done =
        test::run(home, concat("command time -f %M tickade export run.tkr --to ", ticks, " -o run.", format));
  });
  require(done.status == 0);
  std::printf("  %s of %d s: %.1f times real time, peak %.1f MB\n", format, ticks / game.info().hz,
              ticks / took / game.info().hz, std::stod(done.err) / 1000);
}

}  // namespace
}  // namespace tickade

int main(int count, char** words) {
  using namespace tickade;
  const std::span wanted(words + 1, words + count);
  const Registry games = all_games();
  for (const Game* newest : games.newest()) {
    const Game& game = *newest;
    if (!wanted.empty() && std::find(wanted.begin(), wanted.end(), game.id()) == wanted.end()) continue;
    const Replay replay = long_run(game);
    std::printf("%s, %d s: slowest of 2000 seeks %.3f ms\n", replay.setup.game.c_str(),
                replay.summary.ticks / game.info().hz, slowest_seek(game, replay) * 1000);
    report_export(game, replay, "gif", 60);
    report_export(game, replay, "mp4", 30);
    if (game.id() != "snake-wrap") continue;
    report_export(game, replay, "gif", 600);
    report_export(game, replay, "mp4", 300);
  }
}
