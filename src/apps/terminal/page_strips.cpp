#include "apps/terminal/page_strips.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace tickade::terminal {
namespace {

constexpr i32 abreast = 3;
constexpr i32 widest_third = 15;

i32 third_of(i32 width) { return std::min(widest_third, width / abreast); }

Span centred_span(std::string_view text, typeset::Style style, i32 width) {
  return {typeset::pad_to(typeset::cut_to(text, width, ""), width, Align::centre), style};
}

// The picture stands on the last of `rows` lines, in the middle of `width` columns.
void add_picture(std::span<Spans> rows, const CellPicture& picture, i32 width) {
  typeset::CellBuffer cells({width, count_of(rows)});
  cells.draw({(width - picture.size.width) / 2, count_of(rows) - picture.size.height}, picture);
  for (i32 row = 0; row < count_of(rows); ++row) {
    for (const typeset::CellBuffer::Spot& spot : cells.row(row)) {
      if (spot.width > 0) rows[row].push_back({std::string(spot.text()), spot.style});
    }
  }
}

}  // namespace

Lines portrait_lines(std::span<const Page::Portrait> portraits, std::span<const CellPicture> pictures,
                     i32 width) {
  if (portraits.empty()) return {};
  i32 rows = 0;
  for (const CellPicture& picture : pictures) rows = std::max(rows, picture.size.height);
  Lines lines(rows + 2);
  for (const CellPicture& picture : pictures)
    add_picture(std::span(lines).subspan(1, rows), picture, third_of(width));
  for (const Page::Portrait& portrait : portraits) {
    lines.front().push_back(centred_span(portrait.subject, theme::quiet, third_of(width)));
    lines.back().push_back(centred_span(portrait.name, theme::strong, third_of(width)));
  }
  return lines;
}

Lines medal_lines(std::span<const Page::Target> medals, i32 width, const theme::Marks& marks) {
  if (medals.empty()) return {};
  Lines lines(2);
  for (const Page::Target& target : medals) {
    const typeset::Style metal{theme::metals[static_cast<i32>(target.medal)], theme::night, true};
    lines[0].push_back(centred_span(concat(target.won ? marks.won : marks.not_won, " ", target.label), metal,
                                    third_of(width)));
    lines[1].push_back(centred_span(target.score, theme::plain, third_of(width)));
  }
  return lines;
}

}  // namespace tickade::terminal
