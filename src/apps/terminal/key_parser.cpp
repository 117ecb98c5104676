#include "apps/terminal/key_parser.hpp"

#include <utility>

#include "apps/terminal/key_codes.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

namespace tickade::terminal {
namespace {

constexpr char escape_byte = '\x1b';
constexpr std::string_view end_of_paste = "\x1b[201~";
constexpr std::size_t longest_sequence = 256;
constexpr std::size_t longest_paste = 4096;
constexpr i64 escape_patience = 60'000;
constexpr i64 sequence_patience = 1'000'000;

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }
bool is_graphic(char byte) { return byte >= ' ' && byte <= '~'; }

}  // namespace

std::vector<Input> KeyParser::feed(std::string_view bytes) {
  for (const char byte : bytes) take(byte);
  return std::exchange(inputs_, {});
}

std::optional<i64> KeyParser::patience() const {
  if (state_ == State::ground) return std::nullopt;
  // A terminal that sends the Escape key as a sequence never means it by the lone byte.
  return state_ == State::escape && !kitty::tells_escape(kitty_flags_) ? escape_patience : sequence_patience;
}

std::vector<Input> KeyParser::time_out() {
  if (state_ == State::paste) end_paste();
  if (state_ == State::escape) inputs_.emplace_back(Key{"Escape"});
  begin(state_ == State::escape ? State::late_escape : State::ground);
  return std::exchange(inputs_, {});
}

void KeyParser::begin(State state) {
  state_ = state;
  held_.clear();
  paste_end_ = 0;
}

void KeyParser::take(char byte) {
  switch (state_) {
    case State::ground:
      return take_plain(byte);
    case State::character:
      return take_in_character(byte);
    case State::escape:
      return take_after_escape(byte);
    case State::late_escape:
      return byte == '[' || byte == 'O' ? begin(State::sequence) : take_plain(byte);
    case State::sequence:
      return take_in_sequence(byte);
    case State::skip_one:
      return begin(State::ground);
    case State::string:
      if (byte == '\a') begin(State::ground);
      if (byte == escape_byte) begin(State::escape);
      return;
    case State::paste:
      return take_in_paste(byte);
  }
}

void KeyParser::take_plain(char byte) {
  const auto value = static_cast<u8>(byte);
  begin(State::ground);
  if (byte == escape_byte) {
    state_ = State::escape;
  } else if (value < 0x80) {
    if (auto input = input_of_character(value)) inputs_.push_back(*std::move(input));
  } else if (!is_continuation(byte)) {
    state_ = State::character;
    held_ = byte;
  }
}

void KeyParser::take_in_character(char byte) {
  if (!is_continuation(byte)) return take_plain(byte);
  held_ += byte;
  if (is_utf8(held_)) {
    std::string_view whole = held_;
    if (auto input = input_of_character(take_character(whole))) inputs_.push_back(*std::move(input));
  } else if (held_.size() < 4) {
    return;
  }
  begin(State::ground);
}

void KeyParser::take_after_escape(char byte) {
  if (byte == '[' || byte == 'O') return begin(State::sequence);
  if (std::string_view("]P_^X").find(byte) != std::string_view::npos) return begin(State::string);
  if (is_graphic(byte)) return begin(State::ground);  // a key with Alt, or the end of a string
  inputs_.emplace_back(Key{"Escape"});
  take_plain(byte);
}

void KeyParser::take_in_sequence(char byte) {
  if (!is_graphic(byte)) return take_plain(byte);
  if (byte == '[' && held_.empty()) return begin(State::skip_one);
  if (byte >= '@') return end_sequence(byte);
  if (held_.size() < longest_sequence) held_ += byte;
}

void KeyParser::end_sequence(char last) {
  const std::string parameters = held_;
  begin(State::ground);
  if (parameters.size() == longest_sequence) return;
  if (last == '~' && parameters == "200") {
    state_ = State::paste;
  } else if (last == 'O' && parameters.empty()) {
    inputs_.emplace_back(Report::focus_lost);
  } else if (last == 'u' && parameters.starts_with('?')) {
    kitty_flags_ = static_cast<i32>(parse_whole(parameters.substr(1)).value_or(0) & kitty::all_flags);
    if (kitty::tells_releases(kitty_flags_)) inputs_.emplace_back(Report::releases_offered);
  } else if (auto input = input_of_sequence(parameters, last, kitty_flags_)) {
    inputs_.push_back(*std::move(input));
  }
}

void KeyParser::take_in_paste(char byte) {
  if (byte != end_of_paste[paste_end_]) {
    if (held_.size() < longest_paste) held_ += end_of_paste.substr(0, paste_end_);
    paste_end_ = 0;
  }
  if (byte != end_of_paste[paste_end_]) {
    if (held_.size() < longest_paste) held_ += byte;
  } else if (++paste_end_ == end_of_paste.size()) {
    end_paste();
    begin(State::ground);
  }
}

// Pasted text presses no key, and its line ends submit nothing.
void KeyParser::end_paste() {
  std::string text;
  for (std::string_view rest = trim(held_); !rest.empty();) {
    const bool is_gap = is_space(rest.front());
    const char32_t character = take_character(rest);
    if (is_gap || is_typable(character)) append_character(text, is_gap ? U' ' : character);
  }
  if (!text.empty()) inputs_.emplace_back(Key{.text = std::move(text)});
}

}  // namespace tickade::terminal
