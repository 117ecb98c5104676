#include "client/player/profile.hpp"

#include <algorithm>

#include "engine/replay/link.hpp"

namespace tickade {
namespace {

constexpr const char* settings_file = "settings.txt";
constexpr const char* bests_file = "bests.txt";
constexpr const char* recent_file = "recent.txt";
constexpr i32 recent_runs = 10;
constexpr std::size_t longest_recent_run = 100'000;  // letters, so that ten fit in a sheet

std::string best_key(const Game& game, const NamedMap& map) { return concat(game.id(), "/", map.name); }

std::string best_run_file(const Game& game, const NamedMap& map) {
  return concat("best/", game.id(), "-", map.name, ".txt");
}

std::optional<i32> score_in(const KeyValueFile& bests, std::string_view key) {
  const auto score = parse_whole(bests.value(key));
  if (!score || *score != static_cast<i32>(*score)) return std::nullopt;
  return static_cast<i32>(*score);
}

}  // namespace

Profile::Profile(Storage& storage) : storage_(storage) {
  storage_.load(settings_file, [this](const KeyValueFile& sheet) {
    settings_arrived_ = true;
    if (const auto read = settings_.read(sheet); !read) storage_.report_fault(settings_file, read.error());
  });
  storage_.load(bests_file, [this](KeyValueFile sheet) {
    if (const auto checked = sheet.check(); !checked) storage_.report_fault(bests_file, checked.error());
    bests_ = std::move(sheet);
  });
}

void Profile::change(const Settings& settings) {
  storage_.change(settings_file, [before = settings_, settings](KeyValueFile& sheet) {
    settings.write_changes(before, sheet);
  });
  settings_ = settings;
}

std::optional<i32> Profile::best(const Game& game, const NamedMap& map) const {
  return score_in(bests_, best_key(game, map));
}

std::optional<i32> Profile::best(const Game& game) const {
  std::optional<i32> highest;
  for (const NamedMap& map : game.maps()) highest = std::max(highest, best(game, map));
  return highest;
}

bool Profile::offer_best(const Game& game, const Replay& replay) {
  const Setup& setup = replay.setup;
  const i32 score = replay.summary.scores.front();
  const bool standard =
      std::ranges::count(game.maps(), setup.map) > 0 && setup.param == game.info().param.standard;
  if (!standard || score <= best(game, setup.map).value_or(0)) return false;

  const auto keep = [key = best_key(game, setup.map), score](KeyValueFile& bests) {
    if (score > score_in(bests, key)) bests.set(key, concat(score));
  };
  keep(bests_);
  storage_.change(bests_file, keep);
  KeyValueFile run;
  run.set("run", pack_replay(replay));
  storage_.save(best_run_file(game, setup.map), run);
  return true;
}

void Profile::add_recent(const Replay& replay) {
  const std::string packed = pack_replay(replay);
  if (packed.size() > longest_recent_run) return;
  storage_.change(recent_file, [packed](KeyValueFile& sheet) {
    for (i32 place = recent_runs; place > 1; --place)
      sheet.set(concat(place), std::string(sheet.value(concat(place - 1))));
    sheet.set("1", packed);
  });
}

void Profile::load_best(const Game& game, const NamedMap& map, std::function<void(const std::string&)> then) {
  storage_.load(best_run_file(game, map), [then = std::move(then)](const KeyValueFile& sheet) {
    then(std::string(sheet.value("run")));
  });
}

void Profile::load_recent(std::function<void(const std::vector<std::string>&)> then) {
  storage_.load(recent_file, [then = std::move(then)](const KeyValueFile& sheet) {
    std::vector<std::string> runs;
    for (i32 place = 1; place <= recent_runs; ++place) runs.emplace_back(sheet.value(concat(place)));
    then(runs);
  });
}

}  // namespace tickade
