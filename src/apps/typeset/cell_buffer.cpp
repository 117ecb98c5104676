#include "apps/typeset/cell_buffer.hpp"

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

namespace tickade::typeset {
namespace {

// A space shows no ink, so that spaces which look alike are equal.
CellBuffer::Spot blank(Style style) { return {.style = {.paper = style.paper, .marked = style.marked}}; }

}  // namespace

void CellBuffer::put(Point at, Grapheme grapheme, Style style) {
  if (grapheme.width == 0 || !size_.contains(at) || at.x + grapheme.width > size_.width) return;
  const auto first = spots_.begin() + size_.index(at);
  const auto last = first + grapheme.width - 1;
  // Half of a wide character cannot stay.
  if (first->width == 0) first[-1] = blank(first->style);
  if (last->width == 2) last[1] = blank(last->style);

  if (grapheme.text == " ") {
    *first = blank(style);
    return;
  }
  Spot spot{.width = static_cast<u8>(grapheme.width), .disputed = grapheme.disputed, .style = style};
  std::string_view text = grapheme.text.substr(0, spot.bytes.size());
  while (text.size() < grapheme.text.size() && !is_utf8(text)) text.remove_suffix(1);
  spot.length = static_cast<u8>(text.copy(spot.bytes.data(), text.size()));
  *last = {.length = 0, .width = 0, .style = style};
  *first = spot;
}

i32 CellBuffer::write(Point at, std::string_view text, Style style) {
  while (!text.empty()) {
    const Grapheme next = take_grapheme(text);
    put(at, next, style);
    at.x += next.width;
  }
  return at.x;
}

void CellBuffer::draw(Point corner, const CellPicture& picture) {
  std::string glyph;
  for (const Point at : cells_of(picture.size)) {
    const Cell cell = picture[at];
    glyph.clear();
    append_character(glyph, cell.glyph);
    put(corner + at, {glyph}, {picture.palette[cell.ink], picture.palette[cell.paper]});
  }
  for (const Label& label : picture.labels) {
    draw_label({corner.x, corner.y, picture.size.width, picture.size.height}, label,
               picture.palette[label.ink]);
  }
}

void CellBuffer::draw_label(Box picture, const Label& label, Rgb ink) {
  Point at = picture.corner() + label.at;
  at.x -= width_of(label.text) * static_cast<i32>(label.align) / 2;
  for (std::string_view rest = label.text; !rest.empty();) {
    const Grapheme next = take_grapheme(rest);
    if (size_.contains(at) && picture.contains(at) && at.x + next.width <= picture.right()) {
      const Spot& under = spots_[size_.index(at)];
      put(at, next, {ink, under.text() == "█" ? under.style.ink : under.style.paper});
    }
    at.x += next.width;
  }
}

std::string CellBuffer::text() const {
  std::string all;
  for (i32 y = 0; y < size_.height; ++y) {
    std::string line;
    for (const Spot& spot : row(y)) line += spot.text();
    all += concat(trim_end(line), "\n");
  }
  return all;
}

}  // namespace tickade::typeset
