// Times snake with grid observations in the native batch alone, to set beside a peer's loop in C.
#include <algorithm>
#include <cstdio>
#include <ctime>

#include "apps/python/native/batch.hpp"
#include "games/registry.hpp"

namespace tickade::learning {
namespace {

constexpr i32 boards = 64;
constexpr i32 steps = 4096;
constexpr i32 turns = 25;

// The best turn's. A step that only starts an episode again takes its time but is not counted.
double moves_a_second(const Game& snake, i32 added_walls) {
  EnvConfig config{.setup = snake.setup(0),
                   .observation = Observation::grid,
                   .actions = {button::up, button::down, button::left, button::right},
                   .frame_skip = 8};
  config.setup.param = added_walls;
  const auto batch = *Batch::make(snake, config, boards, 1);
  for (i32 index = 0; index < boards; ++index) batch->episode(index).restart(index);
  Rng dice(1);
  std::vector<i64> actions(boards * steps);
  for (i64& action : actions) action = dice.below(4);

  double best = 0;
  for (i32 turn = 0; turn < turns; ++turn) {
    i64 moves = 0;
    const std::clock_t began = std::clock();
    for (i32 step = 0; step < steps; ++step) {
      require(bool{batch->choose(std::span(actions).subspan(step * boards, boards))});
      batch->step();
      moves += boards - std::ranges::count(batch->outputs().ticks, 0);
    }
    best = std::max(best,
                    static_cast<double>(moves * CLOCKS_PER_SEC) / static_cast<double>(std::clock() - began));
  }
  return best;
}

}  // namespace
}  // namespace tickade::learning

int main() {
  const tickade::Registry games = tickade::all_games();
  for (const int walls : {0, 4}) {
    std::printf("Grid, snake with %d added walls, no Python: %.0f moves a second of CPU time\n", walls,
                tickade::learning::moves_a_second(*games.find("snake"), walls));
  }
}
