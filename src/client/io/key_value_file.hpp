// A stored file of `key: value` lines. A change rewrites one line, so comments, mistakes and the keys of a
// newer version all survive.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/base/result.hpp"
#include "engine/base/text.hpp"

namespace tickade {

class KeyValueFile {
 public:
  static Result<KeyValueFile> parse(std::string_view bytes);

  // The last line with this key.
  std::optional<Entry> find(std::string_view key) const;
  std::string_view value(std::string_view key) const;
  // An empty value removes the key.
  void set(std::string_view key, std::string_view value);
  // Of the first line that is neither an entry nor a comment.
  Result<> check() const;

  std::string text() const;

 private:
  std::optional<Entry> entry_at(i32 index) const;

  std::vector<std::string> lines_;
};

}  // namespace tickade
