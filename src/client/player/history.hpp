// The runs that the player has played: a replay file for each, and a list of the latest.
#pragma once

#include "client/io/storage.hpp"
#include "engine/replay/replay.hpp"

namespace tickade {

class History {
 public:
  explicit History(Storage& storage) : storage_(storage) {}

  // `then` gets the place of the file, if it was kept.
  void add(
      const Replay& replay,
      std::function<void(const std::string&)> then = [](const std::string& /*place*/) {});
  // For a run of an earlier visit, which is no longer among the latest.
  void add_file_only(const Replay& replay);
  // They come packed as for a link, the latest first.
  void load_recent(std::function<void(const std::vector<std::string>&)> then) const;

 private:
  void add_recent(const Replay& replay);

  Storage& storage_;
};

}  // namespace tickade
