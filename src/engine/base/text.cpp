#include "engine/base/text.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "engine/base/unicode.hpp"

namespace tickade {
namespace {

// Insertions, deletions and changes of one letter.
i32 edit_distance(std::string_view from, std::string_view to) {
  std::vector<i32> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    i32 diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const i32 changed = diagonal + (letter == to[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({changed, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

std::string lower(std::string_view text) {
  std::string lowered(text);
  for (char& c : lowered) c = lower(c);
  return lowered;
}

std::string_view trim_end(std::string_view text) {
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  return trim_end(text);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  while (!(text = trim(text)).empty()) {
    words.push_back(text.substr(0, std::ranges::find_if(text, is_space) - text.begin()));
    text.remove_prefix(words.back().size());
  }
  return words;
}

std::string join(std::span<const std::string_view> parts, std::string_view separator) {
  std::string text;
  for (const std::string_view& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

std::optional<Line> LineReader::next() {
  while (!rest_.empty()) {
    const std::size_t end = std::min(rest_.find('\n'), rest_.size());
    const Line line{trim_end(rest_.substr(0, end)), ++number_};
    rest_.remove_prefix(std::min(end + 1, rest_.size()));
    if (!line.text.empty()) return line;
  }
  return std::nullopt;
}

std::optional<Entry> parse_entry(const Line& line) {
  const std::size_t colon = line.text.find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string_view value = trim(line.text.substr(colon + 1));
  const auto column = static_cast<i32>(value.data() - line.text.data()) + 1;
  return Entry{lower(trim(line.text.substr(0, colon))), value, line.number, column};
}

std::optional<i64> parse_whole(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || count_of(text) > std::numeric_limits<i64>::digits10) return std::nullopt;
  i64 number = 0;
  for (const char c : text) {
    if (!is_digit(c)) return std::nullopt;
    number = number * 10 + (c - '0');
  }
  return negative ? -number : number;
}

std::optional<Fixed> parse_decimal(std::string_view text) {
  const std::size_t point = std::min(text.find_first_of(".,"), text.size());
  const std::string_view places = text.substr(std::min(point + 1, text.size()));
  if (places.size() > 3 || !std::ranges::all_of(places, is_digit) || std::ranges::none_of(text, is_digit)) {
    return std::nullopt;
  }
  const auto thousandths =
      parse_whole(concat(text.substr(0, point), places, std::string(3 - places.size(), '0')));
  if (!thousandths || *thousandths != static_cast<i32>(*thousandths)) return std::nullopt;
  return Fixed::from_thousandths(*thousandths);
}

void append(std::string& text, std::string_view part) { text += part; }
void append(std::string& text, const char* part) { text += part; }
void append(std::string& text, const std::string& part) { text += part; }
void append(std::string& text, i64 number) {
  if (number >= 0 && number < 10) return text.push_back(static_cast<char>('0' + number));  // most of a log
  text += padded(number, 1);
}

void append(std::string& text, Fixed number) {
  std::string digits = padded(number.thousandths(), 4);
  digits.insert(digits.size() - 3, ".");
  while (digits.back() == '0') digits.pop_back();
  if (digits.back() == '.') digits.pop_back();
  text += digits;
}

std::string padded(i64 number, i32 digits) {
  std::string text;
  u64 rest = number < 0 ? 0 - static_cast<u64>(number) : static_cast<u64>(number);
  for (; rest > 0 || count_of(text) < digits; rest /= 10) text += static_cast<char>('0' + rest % 10);
  if (number < 0) text += '-';
  std::ranges::reverse(text);
  return text;
}

std::string printable(std::string_view text) {
  std::string safe;
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (!is_control(character)) {
      append_character(safe, character);
      continue;
    }
    safe += "\\u";
    for (const i32 shift : {12, 8, 4, 0}) safe += "0123456789abcdef"[(character >> shift) & 15];
  }
  return safe;
}

std::string quote(std::string_view text) {
  constexpr i32 longest = 40;
  std::string_view rest = text;
  for (i32 taken = 0; taken < longest && !rest.empty(); ++taken) take_character(rest);
  text.remove_suffix(rest.size());
  return concat("'", printable(text), rest.empty() ? "'" : "...'");
}

std::optional<std::string_view> closest(std::string_view typed, std::span<const std::string_view> choices) {
  const std::string wanted = lower(typed.substr(0, 64));
  std::optional<std::string_view> best;
  i32 best_distance = std::max(2, count_of(wanted) / 3) + 1;
  for (const std::string_view choice : choices) {
    if (const i32 distance = edit_distance(wanted, choice); distance < best_distance) {
      best = choice;
      best_distance = distance;
    }
  }
  return best;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> choices) {
  if (const auto choice = closest(typed, choices)) return concat("; did you mean ", quote(*choice), "?");
  return choices.empty() ? "" : "; choose from " + join(choices, ", ");
}

}  // namespace tickade
