// A folder for its owner alone, which goes with all that is in it.
#pragma once

#include <filesystem>

namespace tickade::board {

class Scratch {
 public:
  explicit Scratch(const std::filesystem::path& parent);
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const std::filesystem::path& path() const { return folder_; }
  std::filesystem::path file() const { return folder_ / "draft"; }

 private:
  std::filesystem::path folder_;
};

}  // namespace tickade::board
