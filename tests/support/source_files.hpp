// The repository's own files, for tests that read them.
#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace tickade {

inline std::filesystem::path source_path(const std::filesystem::path& relative) {
  return TICKADE_SOURCE_DIR / relative;
}

inline std::string read_source(const std::filesystem::path& relative) {
  const std::ifstream file(source_path(relative), std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + relative.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace tickade
