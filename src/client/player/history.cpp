#include "client/player/history.hpp"

#include "engine/replay/link.hpp"

namespace tickade {
namespace {

constexpr const char* recent_file = "recent.txt";
constexpr i32 recent_runs = 10;
constexpr std::size_t longest_recent_run = 100'000;  // letters, so that ten fit in a file

}  // namespace

void History::add(const Replay& replay, std::function<void(const std::string&)> then) {
  add_recent(replay);
  storage_.record(replay.setup.game, replay.text(), std::move(then));
}

void History::add_file_only(const Replay& replay) {
  storage_.record(replay.setup.game, replay.text(), [](const std::string& /*place*/) {});
}

void History::add_recent(const Replay& replay) {
  const std::string packed = pack_replay(replay);
  if (packed.size() > longest_recent_run) return;
  storage_.change(recent_file, [packed](KeyValueFile& file) {
    for (i32 place = recent_runs; place > 1; --place)
      file.set(concat(place), std::string(file.value(concat(place - 1))));
    file.set("1", packed);
  });
}

void History::load_recent(std::function<void(const std::vector<std::string>&)> then) const {
  storage_.load(recent_file, [then = std::move(then)](const KeyValueFile& file) {
    std::vector<std::string> runs;
    for (i32 place = 1; place <= recent_runs; ++place) runs.emplace_back(file.value(concat(place)));
    then(runs);
  });
}

}  // namespace tickade
