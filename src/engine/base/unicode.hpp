// From the bytes of a file, however it was saved, to UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "engine/base/result.hpp"

namespace tickade {

inline constexpr char32_t replacement_character = 0xFFFD;

// Removes the first character of `text`, which is not empty. A bad byte gives the replacement character.
char32_t take_character(std::string_view& text);
void append_character(std::string& text, char32_t character);
bool is_utf8(std::string_view text);

// Control characters and direction overrides, which act on a terminal or on the text around them.
bool is_control(char32_t character);

// Reads UTF-8, UTF-16 or Latin-1, with or without a byte-order mark, and ends every line with "\n".
Result<std::string> decode_text(std::string_view bytes);

}  // namespace tickade
