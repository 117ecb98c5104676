#include "apps/terminal/differ.hpp"

#include <algorithm>
#include <utility>

#include "engine/base/text.hpp"

namespace tickade::terminal {

std::string Differ::update(typeset::CellBuffer wanted) {
  const bool afresh = wanted.size() != shown_.size();
  if (afresh) {
    bytes_ = "\x1b[?25l\x1b[0m\x1b[2J";
    pen_ = {};
    shown_.cursor.reset();
  }
  for (i32 y = 0; y < wanted.size().height; ++y) {
    if (afresh || !std::ranges::equal(wanted.row(y), shown_.row(y))) update_row(y, wanted, afresh);
  }
  if (wanted.cursor) move_to(*wanted.cursor);
  if (wanted.cursor.has_value() != shown_.cursor.has_value())
    bytes_ += wanted.cursor ? "\x1b[?25h" : "\x1b[?25l";
  shown_ = std::move(wanted);
  return std::exchange(bytes_, {});
}

void Differ::update_row(i32 y, const typeset::CellBuffer& wanted, bool whole) {
  const std::span<const typeset::CellBuffer::Spot> row = wanted.row(y);
  for (i32 x = 0; x < count_of(row); ++x) {
    if (!whole && row[x] == shown_.row(y)[x]) continue;
    // This terminal may draw such a character wider than we think, over what follows.
    whole = whole || row[x].disputed;
    if (row[x].width > 0) send({x, y}, row[x]);
  }
}

void Differ::send(Point at, const typeset::CellBuffer::Spot& spot) {
  move_to(at);
  take_style(spot);
  // Or narrower, and leave what was there.
  if (spot.disputed && spot.width == 2) bytes_ += concat("  \x1b[", at.x + 1, "G");
  bytes_ += spot.text();
  pen_.at->x += spot.width;
  if (spot.disputed) pen_.at.reset();
}

void Differ::move_to(Point at) {
  if (pen_.at == at) return;
  bytes_ += pen_.at && pen_.at->y == at.y ? concat("\x1b[", at.x + 1, "G")
                                          : concat("\x1b[", at.y + 1, ";", at.x + 1, "H");
  pen_.at = at;
}

void Differ::take_style(const typeset::CellBuffer::Spot& spot) {
  std::string codes;
  const auto change = [&](auto& held, auto wanted, std::string_view code) {
    if (held == wanted) return;
    codes += concat(codes.empty() ? "" : ";", code);
    held = std::move(wanted);
  };
  const typeset::Style style = spot.style;
  const bool reverse = style.marked && depth_ == Depth::none;
  change(pen_.reverse, reverse, reverse ? "7" : "27");
  const std::string paper = colour_code(style.paper, Layer::paper, depth_);
  change(pen_.paper, paper, paper);
  if (spot.text() != " ") {
    const std::string ink = colour_code(style.ink, Layer::ink, depth_);
    change(pen_.ink, ink, ink);
    // With 16 colours, bold often means bright, which turns black on a bar to grey.
    const bool bold = style.bold && depth_ != Depth::sixteen;
    change(pen_.bold, bold, bold ? "1" : "22");
  }
  if (!codes.empty()) bytes_ += concat("\x1b[", codes, "m");
}

}  // namespace tickade::terminal
