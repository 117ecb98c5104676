#pragma once

#include <string>

namespace tickade {

struct SongChoice {
  std::string name;  // under content/music, unless there is a text; empty for silence
  std::string text;  // of a host's own song

  friend bool operator==(const SongChoice&, const SongChoice&) = default;
};

}  // namespace tickade
