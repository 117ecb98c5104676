// games_bench [benchmark options] [FOLDER]: times each game's update, the rolling back of each versus game,
// and the verifying of Snake replays. Given a folder, it leaves those replays there for the JavaScript
// baseline.
#include <cstdlib>
#include <fstream>

#include <benchmark/benchmark.h>

#include "engine/game/adapter.hpp"
#include "engine/game/kit/snake_bot.hpp"
#include "engine/replay/replay.hpp"
#include "games/registry.hpp"
#include "games/snake/v1/game.hpp"

namespace {
std::size_t allocated_bytes = 0;
}

// All the bytes that are asked for bound the peak from above.
[[gnu::noinline]] void* operator new(std::size_t size) {
  allocated_bytes += size;
  void* memory = std::malloc(size == 0 ? 1 : size);
  if (!memory) throw std::bad_alloc();
  return memory;
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace tickade {
namespace {

constexpr i32 usual_ticks = 6 * 60 * 30;

Replay record(const Game& game, const Setup& setup, i32 most_ticks, auto player) {
  const auto run = *game.start(setup);
  InputLog inputs;
  while (!run->over() && run->ticks() < most_ticks) {
    const Masks masks = player(*run);
    inputs.append(masks);
    run->step(masks);
  }
  return Replay::of(setup, inputs, *run);
}

Replay record_bot(const Game& game, const Setup& setup) {
  return record(game, setup, game.info().hz * 10 * 60, [](const Run& run) { return run.bots(); });
}

// Eats only when it must, which lets a run last the whole hour.
Mask dawdle(Run& run) {
  const snake::v1::Snake& game = static_cast<RunOf<snake::v1::Snake>&>(run).game();
  if (game.since_step + 1 < game.interval) return button::none;
  return steer_snake(game.body, game.steering,
                     {.food = game.fruit, .detour = game.hunger < snake::v1::starving * 2 / 3},
                     [&](Point cell) { return game.floor.get(cell); });
}

Setup hour_long_setup(const Game& game) {
  Setup setup = game.setup(0);
  setup.param = 0;
  setup.map = {"open", "...p................\n"};
  for (i32 row = 1; row < snake::v1::largest.height; ++row) setup.map.text += ".\n";
  while (record(game, setup, limits::run_ticks, dawdle).summary.outcome != Outcome::time) ++setup.seed;
  return setup;
}

benchmark::Counter per_tick(i32 ticks) {
  return {static_cast<double>(ticks),
          benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

void time_update(benchmark::State& state, const Game* game) {
  Setup setup = game->setup(1);
  setup.players = game->info().players.most;
  const Replay replay = record_bot(*game, setup);
  const auto run = *game->start(replay.setup);
  while (state.KeepRunning()) {
    run->restart(replay.setup.seed);
    replay.inputs.play(*run);
  }
  state.counters["tick"] = per_tick(run->ticks());
}

// What a late input costs a peer: a restore, then ticks with a snapshot each, and a bot in every slot.
void time_rollback(benchmark::State& state, const Game* game, i32 players) {
  constexpr i32 depth = 32;
  Setup setup = game->setup(1);
  setup.players = players;
  const auto run = *game->start(setup);
  std::array<Snapshot, depth> snapshots;
  run->save(snapshots.back());
  while (state.KeepRunning()) {
    run->restore(snapshots.back());
    if (run->over()) run->restart(++setup.seed);
    for (Snapshot& snapshot : snapshots) {
      run->step(run->bots());
      run->save(snapshot);
    }
  }
  state.counters = {
      {"tick", per_tick(depth)}, {"ticks", depth}, {"bytes", static_cast<double>(snapshots.back().size())}};
}

void time_verify(benchmark::State& state, const Registry* games, const std::vector<std::string>& files) {
  i32 ticks = 0;
  i32 score = 0;
  std::size_t bytes = 0;
  while (state.KeepRunning()) {
    ticks = score = 0;
    const std::size_t before = allocated_bytes;
    for (const std::string& file : files) {
      const auto verified = verify_replay(file, *games);
      ticks += verified->run->ticks();
      score += verified->run->score();
    }
    bytes = allocated_bytes - before;
  }
  state.counters = {
      {"tick", per_tick(ticks)}, {"ticks", ticks}, {"score", score}, {"bytes", static_cast<double>(bytes)}};
}

void register_benchmarks(const Registry& games, const char* folder) {
  for (const Game* newest : games.newest()) {
    const Game& game = *newest;
    benchmark::RegisterBenchmark(concat("update/", game.id()).c_str(), time_update, &game);
    for (i32 players = 2; players <= game.info().players.most; ++players) {
      if (!game.info().players.contains(players)) continue;
      benchmark::RegisterBenchmark(concat("rollback/", game.id(), "/", players).c_str(), time_rollback, &game,
                                   players);
    }
  }

  const auto add_verify = [&](std::string_view name, const std::vector<std::string>& files) {
    benchmark::RegisterBenchmark(concat("verify/", name).c_str(), time_verify, &games, files);
    for (i32 index = 0; folder && index < count_of(files); ++index) {
      std::ofstream(concat(folder, "/", name, "-", index, ".tkr")) << files[index];
    }
  };
  const Game& game = *games.find("snake");
  std::vector<std::string> by_the_bot;
  for (u32 seed = 0; seed < 20; ++seed) {
    Setup setup = game.setup(seed);
    setup.map = game.maps()[seed % game.maps().size()];
    by_the_bot.push_back(record_bot(game, setup).text());
  }
  add_verify("bot", by_the_bot);
  const Setup setup = hour_long_setup(game);
  add_verify("usual", {record(game, setup, usual_ticks, dawdle).text()});
  add_verify("tenfold", {record(game, setup, 10 * usual_ticks, dawdle).text()});
}

}  // namespace
}  // namespace tickade

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  const tickade::Registry games = tickade::all_games();
  tickade::register_benchmarks(games, argc > 1 ? argv[1] : nullptr);
  benchmark::RunSpecifiedBenchmarks();
}
