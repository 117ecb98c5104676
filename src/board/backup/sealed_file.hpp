// A file that ends in a hash of the rest of itself. What fails throws, and names the file.
#pragma once

#include <filesystem>

namespace tickade::board {

// A folder for its owner alone, which goes with all that is in it.
class Scratch {
 public:
  explicit Scratch(const std::filesystem::path& parent);
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::filesystem::path file() const { return folder_ / "draft"; }

 private:
  std::filesystem::path folder_;
};

// Adds the hash to `draft`, and then renames it. It is on the disk when this returns.
void seal(const std::filesystem::path& draft, const std::filesystem::path& sealed);
// Copies all but the hash, and refuses a file in which any byte has changed.
void unseal(const std::filesystem::path& sealed, const std::filesystem::path& copy);

}  // namespace tickade::board
