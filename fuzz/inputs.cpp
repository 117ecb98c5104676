#include "engine/replay/input_log.hpp"
#include "fuzz.hpp"

void tickade::fuzz(std::string_view bytes) {
  for (const i32 players : {1, 2, limits::players}) {
    const auto log = InputLog::parse(bytes, players);
    if (log) {
      require(log->ticks() <= limits::run_ticks && *InputLog::parse(log->text(players, 80), players) == *log);
    } else {
      check_error(log.error());
    }
  }
}
