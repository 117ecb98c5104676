// What a whole character or escape sequence means.
#pragma once

#include "apps/terminal/key_parser.hpp"

namespace tickade::terminal {

// The flags of https://sw.kovidgoyal.net/kitty/keyboard-protocol/
namespace kitty {
inline constexpr i32 disambiguate = 1;
inline constexpr i32 event_types = 2;
inline constexpr i32 all_keys = 8;
inline constexpr i32 with_text = 16;
inline constexpr i32 all_flags = 31;

constexpr bool tells_escape(i32 flags) { return (flags & (disambiguate | all_keys)) != 0; }
constexpr bool tells_releases(i32 flags) { return (flags & event_types) != 0 && (flags & all_keys) != 0; }
}  // namespace kitty

bool is_typable(char32_t character);

std::optional<Input> input_of_character(char32_t character);
// Of ESC [ or ESC O, then the parameters, then the last byte.
std::optional<Input> input_of_sequence(std::string_view parameters, char last, i32 kitty_flags);

}  // namespace tickade::terminal
