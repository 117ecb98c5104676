#include <algorithm>

#include "conformance/checks/allocations.hpp"
#include "conformance/checks/checks.hpp"

namespace tickade::conformance {
namespace {

constexpr i32 idle_seconds = 3 * 60;
constexpr i32 contest_seconds = 90;
constexpr i32 contest_seeds = 2;

// The bot takes the first slot, and random input any others.
Result<std::unique_ptr<Run>> play_bot_against_random(const Trial& trial) {
  const Controls controls = trial.game->info().controls;
  auto run = trial.start();
  Pilot others(Driver::random, trial.setup.seed);
  while (!run->over() && run->ticks() < contest_seconds * run->info().hz) {
    const Mask mask = run->bot();
    if ((mask & ~(controls.taps | controls.held)) != 0) {
      return trial.fault(run->ticks(), "the bot presses a button that is not among the controls");
    }
    Masks masks = others.next(*run);
    masks.set(0, mask);
    run->step(masks);
  }
  return run;
}

Result<> check_bot_on(const Game& game, const NamedMap& map) {
  Trial trial{&game, game.setup(0), Driver::bot};
  trial.setup.map = map;
  const bool solo = trial.setup.players == 1;
  i32 bot_total = 0;
  i32 random_total = 0;
  for (i32 round = 0; round < contest_seeds; ++round) {
    ++trial.setup.seed;
    const auto run = play_bot_against_random(trial);
    if (!run) return run.error();
    bot_total += (*run)->score();
    random_total +=
        solo ? Trial{&game, trial.setup, Driver::random}.play(contest_seconds)->score() : (*run)->score(1);
  }
  // Places pay even the loser of a match.
  if (bot_total > random_total * (solo ? 3 : 1)) return Done{};
  return Error{concat(game.id(), " --map ", map.name, ": the bot scores ", bot_total, " and random input ",
                      random_total)};
}

}  // namespace

Result<> check_ending(const Game& game) {
  std::vector<Trial> trials = trials_of(game);
  // One bot plays to the end, which also takes the late game through the sanitizers.
  std::erase_if(trials, [&](const Trial& trial) {
    return trial.driver == Driver::bot && trial.setup.map.name != game.maps().front().name;
  });
  // A classic may go round for ever, until the runner's cap.
  const bool must_end = game.info().kind != Kind::classic;
  DrawList list;
  for (const Trial& trial : trials) {
    const i32 seconds = must_end && trial.driver != Driver::idle ? limits::run_seconds / 2 : idle_seconds;
    const auto run = trial.play(seconds, [&](const Run& playing, Masks) {
      if (playing.ticks() % 61 == 0 || playing.over()) playing.render(list);
      return true;
    });
    if (must_end && !run->over()) return trial.fault(run->ticks(), "the run has not ended");
    run->step({}, game.info().most_ticks());
    const u64 at_end = run->hash();
    run->step(button::all, 10);
    if (!run->over() || run->hash() != at_end) return trial.fault(run->ticks(), "the end is not final");
  }
  return Done{};
}

Result<> check_seeds_matter(const Game& game) {
  const auto last_state = [&](u32 seed) {
    Snapshot snapshot;
    Trial{&game, game.setup(seed), Driver::bot}.play(trial_seconds)->save(snapshot);
    return Snapshot(snapshot.begin() + sizeof(Progress), snapshot.end());
  };
  if (last_state(0) != last_state(1)) return Done{};
  return Error{concat(game.id(), ": seeds 0 and 1 give the same run")};
}

Result<> check_bot(const Game& game) {
  for (const NamedMap& map : game.maps()) {
    if (auto checked = check_bot_on(game, map); !checked) return checked;
  }
  return Done{};
}

Result<> check_no_allocation(const Game& game) {
  for (const Trial& trial : trials_of(game)) {
    const auto run = trial.start();
    Pilot pilot = trial.pilot();
    while (!run->over() && run->ticks() < contest_seconds * game.info().hz) {
      const Masks masks = pilot.next(*run);
      const u64 before = allocations();
      run->step(masks);
      if (allocations() != before) return trial.fault(run->ticks(), "update allocates");
    }
  }
  return Done{};
}

}  // namespace tickade::conformance
