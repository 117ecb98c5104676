#include "board/host/scratch.hpp"

namespace tickade::board {

Scratch::Scratch(const std::filesystem::path& parent) {
  std::string pattern = parent / ".tickade-XXXXXX";
  if (!mkdtemp(pattern.data()))
    throw std::filesystem::filesystem_error("", parent, {errno, std::generic_category()});
  folder_ = pattern;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

}  // namespace tickade::board
