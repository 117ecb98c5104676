#include "apps/terminal/lines.hpp"

namespace tickade::terminal {

void add_wrapped(Lines& lines, std::string_view text, typeset::Style style, i32 width) {
  for (std::string& line : typeset::wrap_to(text, width)) lines.push_back({{std::move(line), style}});
}

void add_title(Lines& lines, std::string_view title, i32 width, const theme::Marks& marks) {
  add_wrapped(lines, title, theme::title, width);
  Spans& stripes = lines.emplace_back();
  const i32 count = count_of(theme::stripes);
  for (i32 at = 0; at < count; ++at) {
    const i32 length = width * (at + 1) / count - width * at / count;
    stripes.push_back({typeset::repeated(marks.stripe, length), {theme::stripes[at], theme::night}});
  }
}

void write_lines(typeset::CellBuffer& screen, Point corner, const Lines& lines) {
  for (const Spans& line : lines) {
    Point at = corner;
    for (const Span& span : line) {
      at.x = screen.write(at, span.text, span.style);
      if (span.ends_at_cursor && screen.size().contains(at)) screen.cursor = at;
    }
    ++corner.y;
  }
}

}  // namespace tickade::terminal
