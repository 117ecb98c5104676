#include "apps/cli/streams.hpp"

#include <cerrno>

#include "apps/cli/command.hpp"
#include "apps/native/descriptor.hpp"
#include "apps/native/disk.hpp"
#include "engine/base/unicode.hpp"
#include "engine/replay/link.hpp"

namespace tickade::cli {
namespace {

// A database's URL, typed in the wrong place, would be quoted back with its password.
std::string without_password(std::string_view message) {
  for (const std::string_view scheme : {"postgresql://", "postgres://"}) {
    const std::size_t start = message.find(scheme);
    if (start == std::string_view::npos) continue;
    const std::string_view rest = message.substr(start + scheme.size());
    const std::string_view url = rest.substr(0, rest.find(' '));
    if (url.find_first_of(":?") != std::string_view::npos)
      return concat(message.substr(0, start), scheme, "...");
  }
  return std::string(message);
}

}  // namespace

void Output::write(std::string_view text) {
  waiting_ += text;
  if (waiting_.size() >= 1 << 16) flush();
}

void Output::line(std::string_view text) {
  write(text);
  write("\n");
}

void Output::flush() {
  if (!native::write_all(STDOUT_FILENO, waiting_) && errno != EPIPE) {
    throw Failure("standard output: cannot write it: " + native::last_fault());
  }
  waiting_.clear();
}

void Output::save(const std::string& file, std::string_view bytes) {
  if (file == "-") return write(bytes);
  or_fail(native::write_file(file, bytes), shown_name(file));
}

void complain(std::string_view message) {
  native::write_all(STDERR_FILENO, concat("tickade: ", printable(without_password(message)), "\n"));
}

std::string shown_name(const std::string& file) {
  if (file.find(link_marker) != std::string::npos) return "the link";

  if (file.empty()) return "''";
  return file == "-" ? "standard input" : file;
}

Result<std::string> read_bytes(const std::string& file, std::size_t most_bytes) {
  return file == "-" ? native::read_all(STDIN_FILENO, most_bytes) : native::read_file(file, most_bytes);
}

std::string read_text(const std::string& file, std::size_t most_bytes) {
  return or_fail(decode_text(or_fail(read_bytes(file, most_bytes), shown_name(file))), shown_name(file));
}

}  // namespace tickade::cli
