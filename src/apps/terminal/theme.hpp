// The arcade's colours and marks.
#pragma once

#include <array>
#include <string_view>

#include "apps/typeset/cell_buffer.hpp"

namespace tickade::terminal::theme {

inline constexpr Rgb night{0, 0, 0};
inline constexpr Rgb gold{255, 215, 95};

inline constexpr typeset::Style plain{{208, 208, 208}, night};
inline constexpr typeset::Style strong{{255, 255, 255}, night, true};
inline constexpr typeset::Style quiet{{148, 148, 148}, night};
inline constexpr typeset::Style faint{{88, 88, 88}, night};
inline constexpr typeset::Style warning{{255, 135, 95}, night, true};
inline constexpr typeset::Style accent{{95, 215, 255}, night};
inline constexpr typeset::Style title{gold, night, true};
inline constexpr typeset::Style focused{night, gold, true, true};
inline constexpr typeset::Style focused_but_off{night, {148, 148, 148}, false, true};
inline constexpr typeset::Style field{{255, 255, 255}, {48, 48, 48}, true};
inline constexpr typeset::Style notice{{255, 255, 255}, {175, 0, 0}, true, true};

inline constexpr auto metals = std::to_array<Rgb>({{215, 135, 95}, {198, 198, 218}, gold});  // of the medals

// The stripes on the side of a 1970s console.
inline constexpr auto stripes =
    std::to_array<Rgb>({{220, 56, 102}, {255, 135, 55}, gold, {56, 220, 75}, {95, 215, 255}, {135, 95, 255}});

struct Marks {
  std::string_view pointer, less, more, above, below, ellipsis, gap, rule, stripe;
  std::string_view side, top_left, top_right, bottom_left, bottom_right, won, not_won;
};

inline constexpr Marks unicode_marks{"►", "◄", "►", "▲", "▼", "…", "⋮", "─",
                                     "▀", "│", "┌", "┐", "└", "┘", "●", "○"};
inline constexpr Marks ascii_marks{">", "<", ">", "^", "v", "...", ":", "-",
                                   "=", "|", "+", "+", "+", "+",   "*", "o"};

}  // namespace tickade::terminal::theme
