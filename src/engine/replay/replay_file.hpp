// The syntax of a replay file, shared by its writer and its verifier.
#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "engine/base/text.hpp"
#include "engine/replay/replay.hpp"

namespace tickade {

inline constexpr std::string_view replay_signature = "tickade-replay";

// A file cut into its parts, which point into its text.
struct ReplayFile {
  std::vector<Entry> header;  // has every required key, once
  std::string map;
  std::vector<i32> map_lines;  // where each line of the map is in the file; the first is the heading's
  std::string_view inputs;
  i32 inputs_line = 0;

  static Result<ReplayFile> split(std::string_view text);

  // Empty for an optional key that is absent.
  Entry entry(std::string_view key) const;
  // Moves an error from its place in the map to its place in the file.
  Error from_map(Error error) const;
};

// The header lines that state a result, as keys and values.
std::array<std::pair<std::string_view, std::string>, 4> result_lines(const Summary& summary);

}  // namespace tickade
