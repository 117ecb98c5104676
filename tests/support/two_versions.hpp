// The example game `harvest`, whose two versions differ in a default, the legend, the range of param and a
// rule. Rules 1 have the maps lawn, rows and wild, and rules 2 have lawn-2, rows-2 and wild-2.
#pragma once

#include <map>

#include "../../examples/versions/harvest/game.hpp"
#include "../../examples/versions/harvest/v1/game.hpp"
#include "engine/game/adapter.hpp"
#include "support/source_files.hpp"

namespace tickade {

inline Files harvest_files() {
  static const auto texts = [] {
    const std::filesystem::path folder = source_path("examples/versions/harvest");
    std::map<std::string, std::string> read;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
      if (entry.path().extension() == ".txt")
        read[entry.path().lexically_relative(folder)] = read_source(entry);
    }
    return read;
  }();
  static const auto files = [] {
    std::vector<File> views;
    views.reserve(texts.size());
    for (const auto& [path, bytes] : texts) views.push_back({path, bytes});
    return views;
  }();
  return files;
}

inline Registry two_version_games() {
  return Registry(make_versions<harvest::v1::Harvest, harvest::Harvest>(harvest_files()));
}

// What a Tickade from before rules 2 has.
inline Registry first_version_games() {
  return Registry(make_versions<harvest::v1::Harvest>(harvest_files()));
}

}  // namespace tickade
