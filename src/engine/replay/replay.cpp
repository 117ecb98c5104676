#include "engine/replay/replay.hpp"

#include "engine/base/text.hpp"
#include "engine/replay/replay_file.hpp"

namespace tickade {

Summary Summary::of(const Run& run) {
  const Progress& progress = run.progress();
  return {progress.ticks,
          {progress.scores.begin(), progress.scores.begin() + progress.players},
          progress.outcome,
          {progress.script.state(), progress.chance.state()}};
}

Replay Replay::of(const Setup& setup, const InputLog& inputs, const Run& run) {
  return {setup, inputs.slice(0, run.ticks()), Summary::of(run)};
}

std::string Replay::text() const {
  std::string text = concat(replay_signature, " ", replay_format, "\n");
  const auto add = [&](std::string_view key, std::string_view value) {
    if (!value.empty()) text += concat(key, ": ", printable(value), "\n");
  };
  add("game", setup.game);
  add("rules", concat(setup.rules));
  add("seed", concat(setup.seed));
  add("param", concat(setup.param));
  add("players", concat(setup.players));
  add("map", setup.map.name);
  add("player", notes.player);
  add("day", notes.day);
  add("song", notes.song);
  for (const auto& [key, value] : result_lines(summary)) add(key, value);

  text += "\n[map]\n";
  for (const std::string_view line : split(trim_end(setup.map.text), '\n'))
    text += concat("|", trim_end(line), "\n");
  return text + concat("\n[inputs]\n", inputs.text(setup.players, 80), "\n\n[end]\n");
}

}  // namespace tickade
