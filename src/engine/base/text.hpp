// Reading and building UTF-8 text, the same in every locale.
#pragma once

#include <concepts>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/fixed.hpp"
#include "engine/base/ints.hpp"

namespace tickade {

constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

std::string lower(std::string_view text);
std::string_view trim(std::string_view text);
std::string_view trim_end(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::vector<std::string_view> words_of(std::string_view text);
std::string join(std::span<const std::string_view> parts, std::string_view separator);

struct Line {
  std::string_view text;  // without its end or trailing spaces
  i32 number = 0;         // from 1

  bool is_comment() const { return trim(text).starts_with('#'); }
};

class LineReader {
 public:
  explicit LineReader(std::string_view text) : rest_(text) {}

  // The next line that is not blank.
  std::optional<Line> next();
  std::string_view rest() const { return rest_; }

 private:
  std::string_view rest_;
  i32 number_ = 0;
};

// A `key: value` line.
struct Entry {
  std::string key;  // in lower case
  std::string_view value;
  i32 line = 0;
  i32 column = 0;  // of the value
};

std::optional<Entry> parse_entry(const Line& line);

// Decimal digits with an optional sign.
std::optional<i64> parse_whole(std::string_view text);
// With a point or a comma, and up to three places.
std::optional<Fixed> parse_decimal(std::string_view text);

// The overloads for literals and strings, here and elsewhere, spare each call from making a view, which adds
// up to kilobytes of WebAssembly.
void append(std::string& text, std::string_view part);
void append(std::string& text, const char* part);
void append(std::string& text, const std::string& part);
void append(std::string& text, i64 number);
void append(std::string& text, Fixed number);
void append(std::string& text, std::integral auto number) { append(text, static_cast<i64>(number)); }
void append(std::string& text, char) = delete;  // would print as a number

std::string concat(const auto&... parts) {
  std::string text;
  (append(text, parts), ...);
  return text;
}

// At least `digits` digits, with leading zeros.
std::string padded(i64 number, i32 digits);

// With controls and bad bytes spelt out, so that it is safe on a terminal or in a log.
std::string printable(std::string_view text);
// Printable, in quotes and cut short, for an error message.
std::string quote(std::string_view text);

// The choice that `typed` is most likely a slip for, if any is close.
std::optional<std::string_view> closest(std::string_view typed, std::span<const std::string_view> choices);
// "; did you mean 'snake'?", or else "; choose from snake, stars".
std::string suggestion(std::string_view typed, std::span<const std::string_view> choices);

}  // namespace tickade
