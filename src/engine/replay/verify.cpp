#include <limits>

#include "engine/base/unicode.hpp"
#include "engine/replay/replay.hpp"
#include "engine/replay/replay_file.hpp"

namespace tickade {
namespace {

template <class Number>
Result<> read_number(const Entry& entry, Number& number) {
  const auto value = parse_whole(entry.value);
  constexpr i64 most = std::numeric_limits<Number>::max();
  if (!value || *value < 0 || *value > most) {
    return Error{concat(entry.key, " must be a whole number from 0 to ", most, ", not ", quote(entry.value)),
                 entry.line, entry.column};
  }
  number = static_cast<Number>(*value);
  return Done{};
}

Result<const Game*> read_game(const ReplayFile& file, const Registry& games) {
  const Entry id = file.entry("game");
  if (!games.find(id.value))
    return Error{concat("unknown game ", quote(id.value), "; a newer Tickade may have it"), id.line};
  const Entry entry = file.entry("rules");
  i32 rules = 0;
  if (const auto read = read_number(entry, rules); !read) return read.error();
  auto game = games.named(id.value, rules);
  if (!game) return Error{game.error().cause, entry.line};
  return game;
}

Result<Setup> read_setup(const ReplayFile& file, const Game& game) {
  Setup setup = game.setup(0);
  setup.map = {std::string(file.entry("map").value), file.map};
  if (const auto seed = read_number(file.entry("seed"), setup.seed); !seed) return seed.error();
  // Checking after each number lets the error name its line.
  for (const auto& [key, number] :
       {std::pair{"rules", &setup.rules}, {"param", &setup.param}, {"players", &setup.players}}) {
    const Entry entry = file.entry(key);
    if (const auto read = read_number(entry, *number); !read) return read.error();
    if (const auto checked = game.check(setup); !checked) return Error{checked.error().cause, entry.line};
  }
  return setup;
}

Result<> compare_results(const ReplayFile& file, const Summary& played) {
  for (const auto& [key, value] : result_lines(played)) {
    const Entry stated = file.entry(key);
    if (lower(join(words_of(stated.value.substr(0, 200)), " ")) == value) continue;
    return Error{concat("the replay states ", key, " ", quote(stated.value), ", but its inputs give ", value),
                 stated.line};
  }
  return Done{};
}

}  // namespace

Result<VerifiedReplay> verify_replay(std::string_view bytes, const Registry& games) {
  if (bytes.size() > limits::replay_bytes) return Error{"a replay may be at most 8 MiB"};
  const auto text = decode_text(bytes);
  if (!text) return text.error();
  const auto file = ReplayFile::split(*text);
  if (!file) return file.error();

  const auto version = read_game(*file, games);
  if (!version) return version.error();
  const Game* game = *version;
  auto setup = read_setup(*file, *game);
  if (!setup) return setup.error();
  if (const Entry ticks = file->entry("ticks"); parse_whole(ticks.value) > game->info().most_ticks()) {
    return Error{concat("a run lasts at most 60 minutes, which is ", game->info().most_ticks(), " ticks"),
                 ticks.line};
  }
  auto run = game->start(*setup);
  if (!run) return file->from_map(run.error());
  auto inputs = InputLog::parse(file->inputs, setup->players, file->inputs_line);
  if (!inputs) return inputs.error();

  inputs->play(**run);
  Summary played = Summary::of(**run);
  if (const auto same = compare_results(*file, played); !same) return same.error();

  if (inputs->ticks() > played.ticks) *inputs = inputs->slice(0, played.ticks);
  const auto note = [&](std::string_view key) { return printable(file->entry(key).value); };
  return VerifiedReplay{
      {*std::move(setup), *std::move(inputs), std::move(played), {note("player"), note("day"), note("song")}},
      *std::move(run)};
}

}  // namespace tickade
