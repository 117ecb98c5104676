#include "client/io/key_value_file.hpp"

#include "engine/base/limits.hpp"
#include "engine/base/unicode.hpp"

namespace tickade {

Result<KeyValueFile> KeyValueFile::parse(std::string_view bytes) {
  if (bytes.size() > limits::request_bytes) return Error{"the file is larger than 1 MiB"};
  const auto text = decode_text(bytes);
  if (!text) return text.error();
  KeyValueFile file;
  if (trim(*text).empty()) return file;
  for (const std::string_view line : split(trim_end(*text), '\n')) file.lines_.emplace_back(trim_end(line));
  return file;
}

std::optional<Entry> KeyValueFile::entry_at(i32 index) const {
  const Line line{lines_[index], index + 1};
  return line.is_comment() ? std::nullopt : parse_entry(line);
}

std::optional<Entry> KeyValueFile::find(std::string_view key) const {
  for (i32 index = count_of(lines_) - 1; index >= 0; --index) {
    if (auto entry = entry_at(index); entry && entry->key == key) return entry;
  }
  return std::nullopt;
}

std::string_view KeyValueFile::value(std::string_view key) const {
  const auto entry = find(key);
  return entry ? entry->value : "";
}

void KeyValueFile::set(std::string_view key, std::string_view value) {
  if (value.empty()) {
    while (const auto entry = find(key)) lines_.erase(lines_.begin() + entry->line - 1);
    return;
  }
  const auto entry = find(key);
  std::string line = concat(key, ": ", printable(value));
  (entry ? lines_[entry->line - 1] : lines_.emplace_back()) = std::move(line);
}

Result<> KeyValueFile::check() const {
  for (i32 index = 0; index < count_of(lines_); ++index) {
    const Line line{lines_[index], index + 1};
    if (line.text.empty() || line.is_comment() || parse_entry(line)) continue;
    return Error{concat("expected 'key: value', but found ", quote(line.text)), line.number};
  }
  return Done{};
}

std::string KeyValueFile::text() const {
  std::string text;
  for (const std::string& line : lines_) text += line + "\n";
  return text;
}

}  // namespace tickade
