// One ASCII text, as different editors and people would save it.
#pragma once

#include <string>
#include <vector>

#include "engine/base/text.hpp"

namespace tickade {

inline std::vector<std::string> saved_forms(const std::string& text) {
  const auto with_line_ends = [&](std::string_view end) { return join(split(text, '\n'), end); };
  std::string little = "\xFF\xFE";
  std::string big = "\xFE\xFF";
  for (const char c : with_line_ends("\r\n")) {
    little += {c, '\0'};
    big += {'\0', c};
  }
  std::string capitals = text;
  for (char& c : capitals) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return {"\xEF\xBB\xBF" + text,
          little,
          big,
          little.substr(2),
          with_line_ends("\r\n"),
          with_line_ends("\r"),
          with_line_ends(" \t\n"),
          "\n" + with_line_ends("\n\n"),
          std::string(trim_end(text)),
          capitals};
}

}  // namespace tickade
