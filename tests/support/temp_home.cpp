#include "support/temp_home.hpp"

#include <cstdlib>

#include "apps/native/disk.hpp"

namespace tickade::test {

TempHome::TempHome() {
  std::string pattern = std::filesystem::temp_directory_path() / "tickade-XXXXXX";
  require(::mkdtemp(pattern.data()) != nullptr);
  path_ = pattern;
}

TempHome::~TempHome() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void TempHome::write(std::string_view name, std::string_view bytes) const {
  std::filesystem::create_directories((path_ / name).parent_path());
  require(bool{native::write_file(path_ / name, bytes)});
}

std::string TempHome::read(std::string_view name) const {
  const auto bytes = native::read_file(path_ / name, 1 << 28);
  return bytes ? *bytes : "";
}

}  // namespace tickade::test
