// The standard streams, and files as the command line names them: `-` is standard input or output.
#pragma once

#include <string>
#include <string_view>

#include "engine/base/result.hpp"

namespace tickade::cli {

// Standard output. It fails on a full disk. If the reader has gone, as `head` does, the rest is dropped.
class Output {
 public:
  void write(std::string_view text);
  void line(std::string_view text);
  void flush();

  // All or nothing.
  void save(const std::string& file, std::string_view bytes);

 private:
  std::string waiting_;
};

// One line on standard error.
void complain(std::string_view message);

// How messages name a file that is read.
std::string shown_name(const std::string& file);
Result<std::string> read_bytes(const std::string& file, std::size_t most_bytes);
// As UTF-8, however it was saved. Fails with the file's name.
std::string read_text(const std::string& file, std::size_t most_bytes);

}  // namespace tickade::cli
