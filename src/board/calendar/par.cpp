#include "board/calendar/par.hpp"

#include <stdexcept>

#include "engine/base/text.hpp"

namespace tickade::board {

Par play_for_par(const Registry& games, const Setup& setup, Duration budget, const std::stop_token& stop) {
  const auto started = games.start(setup);
  if (!started) throw std::runtime_error(concat("the day's game cannot start: ", started.error().cause));
  Run& run = **started;
  // In time and not in ticks, since one bot's tick can cost a thousand times another's.
  const auto deadline = std::chrono::steady_clock::now() + budget;
  while (!run.over() && !stop.stop_requested() && std::chrono::steady_clock::now() < deadline)
    run.step(run.bots());
  return {run.score(), run.over()};
}

}  // namespace tickade::board
