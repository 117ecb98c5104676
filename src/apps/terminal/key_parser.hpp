// From a terminal's bytes to keys. Pure: the caller reads, and keeps the time.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "client/input/key.hpp"

namespace tickade::terminal {

enum class Report : u8 {
  focus_lost,
  releases_offered,  // the kitty keyboard protocol is on
  interrupt,         // Ctrl-C and Ctrl-Z, which that protocol sends as keys
  suspend,
  redraw,  // Ctrl-L
};

using Input = std::variant<Key, Report>;

class KeyParser {
 public:
  // However the bytes are split between calls, the inputs are the same.
  std::vector<Input> feed(std::string_view bytes);

  // In the middle of something: the microseconds of silence after which to call time_out.
  std::optional<i64> patience() const;
  std::vector<Input> time_out();

 private:
  enum class State : u8 {
    ground,
    character,    // within a UTF-8 sequence
    escape,       // the key, or the start of a sequence
    late_escape,  // taken for the key, but a slow link may yet bring the rest
    sequence,     // after ESC [ or ESC O
    skip_one,     // the Linux console's function keys: ESC [ [ A
    string,       // a reply that runs to BEL or ESC backslash
    paste,
  };

  void take(char byte);
  void take_plain(char byte);
  void take_in_character(char byte);
  void take_after_escape(char byte);
  void take_in_sequence(char byte);
  void take_in_paste(char byte);
  void begin(State state);
  void end_sequence(char last);
  void end_paste();

  State state_ = State::ground;
  std::string held_;           // of the character, the sequence's parameters or the paste
  std::size_t paste_end_ = 0;  // how much of the closing sequence has come
  i32 kitty_flags_ = 0;
  std::vector<Input> inputs_;
};

}  // namespace tickade::terminal
