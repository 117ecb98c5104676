#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tickade::test {

// A scratch folder that is the home and the working folder of the programs that a test starts.
class TempHome {
 public:
  TempHome();
  TempHome(const TempHome&) = delete;
  TempHome& operator=(const TempHome&) = delete;
  ~TempHome();

  const std::filesystem::path& path() const { return path_; }
  void write(std::string_view name, std::string_view bytes) const;
  // Empty if there is no such file.
  std::string read(std::string_view name) const;

 private:
  std::filesystem::path path_;
};

}  // namespace tickade::test
