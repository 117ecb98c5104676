// What Snake costs in an 80x24 terminal with true colour: bytes a step, share of a core, and memory.
// The keys are the bot's, typed in real time. Usage: terminal_bench [SECONDS]
#include <cstdio>
#include <ctime>

#include "apps/native/disk.hpp"
#include "engine/base/text.hpp"
#include "games/registry.hpp"
#include "support/pty.hpp"

namespace tickade {
namespace {

using Clock = std::chrono::steady_clock;

double cpu_seconds(pid_t process) {
  clockid_t clock{};
  timespec used{};
  require(::clock_getcpuclockid(process, &clock) == 0 && ::clock_gettime(clock, &used) == 0);
  return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

double peak_megabytes(pid_t process) {
  const std::string status = *native::read_file(concat("/proc/", process, "/status"), 1 << 16);
  return std::stod(status.substr(status.find("VmHWM:") + 6)) * 1024 / 1e6;
}

// Plays the same run to the snake's next step, and gives the keys that the bot pressed on the way.
std::string keys_of_next_step(Run& twin) {
  const auto head = [&] { return Point{twin.inspect()[0].value, twin.inspect()[1].value}; };
  std::string keys;
  for (const Point from = head(); head() == from && !twin.over();) {
    twin.step(twin.bot());
    for (const Direction direction : directions) {
      if ((twin.progress().pressed[0] & button_of(direction)) != 0)
        keys += "wsad"[static_cast<i32>(direction)];
    }
  }
  return keys;
}

int measure(std::chrono::seconds length) {
  const Registry games = all_games();
  const std::unique_ptr<Run> twin = *games.start(games.find("snake")->setup(1));
  const test::TempHome home;
  test::Pty pty(home, "COLORTERM=truecolor exec tickade play snake --map meadow --seed 1");
  pty.start_playing();

  const pid_t process = pty.process().id();
  const std::size_t first_bytes = pty.bytes().size();
  const double first_cpu = cpu_seconds(process);
  const Clock::time_point start = Clock::now();
  i32 steps = 0;
  for (; Clock::now() - start < length && !twin->over(); ++steps) {
    pty.type(keys_of_next_step(*twin));
    // A tick after the step, so that the next keys are neither early nor late.
    const auto due = start + std::chrono::microseconds(1000000LL * (twin->ticks() + 1) / twin->info().hz);
    while (Clock::now() < due) pty.read(std::chrono::milliseconds(2));
  }
  if (!pty.shows(padded(twin->score(), 5))) {
    std::puts("The keys came too late to follow the bot. Try again on a quieter machine.");
    return 1;
  }
  const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
  const double bytes = static_cast<double>(pty.bytes().size() - first_bytes) / steps;
  const double share = (cpu_seconds(process) - first_cpu) / seconds * 100;
  const double memory = peak_megabytes(process);
  std::printf("%d steps in %.1f s, to a score of %d\n", steps, seconds, twin->score());
  std::printf("%.1f bytes a step (goal: 60)\n%.2f%% of a core (goal: 1)\n%.1f MB at most (goal: 25)\n", bytes,
              share, memory);
  return bytes <= 60 && share < 1 && memory < 25 ? 0 : 1;
}

}  // namespace
}  // namespace tickade

int main(int count, char** words) {
  return tickade::measure(std::chrono::seconds(count > 1 ? tickade::parse_whole(words[1]).value_or(30) : 30));
}
