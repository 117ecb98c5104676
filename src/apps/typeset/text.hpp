// Text in columns, as a terminal and the window's font show it: each character as seen is one or two wide.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/draw/draw_list.hpp"

namespace tickade::typeset {

struct Grapheme {
  std::string_view text;
  i32 width = 1;          // 0 for a mark with nothing to sit on
  bool disputed = false;  // terminals disagree on its width, as with emoji
};

// Removes the first from `text`, which is not empty. A control or a bad byte comes as '?'.
Grapheme take_grapheme(std::string_view& text);

i32 width_of(std::string_view text);
// At most `width` columns, ending in `ellipsis` if anything was cut.
std::string cut_to(std::string_view text, i32 width, std::string_view ellipsis);
// The end of the text that fits.
std::string_view tail_of(std::string_view text, i32 width);
std::string pad_to(std::string_view text, i32 width, Align align = Align::left);
std::string repeated(std::string_view text, i32 times);

// Breaks at spaces and line ends, and between Japanese characters where that is good manners.
std::vector<std::string> wrap_to(std::string_view text, i32 width);

// Arrows, marks and accented letters become ASCII. Letters of other scripts, as in a name, stay.
std::string in_ascii(std::string_view text);

}  // namespace tickade::typeset
