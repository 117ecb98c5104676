// Lines of styled text: what a layout is made of before it has a place.
#pragma once

#include <string>
#include <vector>

#include "apps/terminal/theme.hpp"

namespace tickade::terminal {

struct Span {
  std::string text;
  typeset::Style style;
  bool ends_at_cursor = false;
};

using Spans = std::vector<Span>;
using Lines = std::vector<Spans>;

void add_wrapped(Lines& lines, std::string_view text, typeset::Style style, i32 width);
// A title, and the stripes under it.
void add_title(Lines& lines, std::string_view title, i32 width, const theme::Marks& marks);

void write_lines(typeset::CellBuffer& screen, Point corner, const Lines& lines);

}  // namespace tickade::terminal
