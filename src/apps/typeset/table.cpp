#include "apps/typeset/table.hpp"

#include <algorithm>

#include "apps/typeset/text.hpp"
#include "engine/base/text.hpp"

namespace tickade::typeset {
namespace {

constexpr std::string_view gutter = "  ";
constexpr i32 narrowest_text = 8;

}  // namespace

Table::Table(std::span<const Page::Column> columns, std::span<const Page::Row> rows) {
  for (const Page::Column& column : columns) columns_.push_back({column, width_of(column.heading)});
  for (const Page::Row& row : rows) {
    for (std::size_t at = 0; at < std::min(row.cells.size(), columns_.size()); ++at) {
      columns_[at].width = std::max(columns_[at].width, width_of(row.cells[at]));
    }
  }
}

i32 Table::width() const {
  i32 total = 0;
  for (const Measured& column : columns_) total += column.width + count_of(gutter);
  return std::max(0, total - count_of(gutter));
}

void Table::narrow_to(i32 most, std::string_view ellipsis) {
  ellipsis_ = ellipsis;
  const auto spare = [](const Measured& column) {
    return column.numeric ? 0 : column.width - narrowest_text;
  };
  while (width() > most && !columns_.empty()) {
    Measured& widest = *std::ranges::max_element(columns_, {}, spare);
    if (spare(widest) > 0) {
      --widest.width;
    } else {
      columns_.pop_back();
    }
  }
}

std::string Table::headings() const {
  std::vector<std::string> cells(columns_.size());
  std::ranges::transform(columns_, cells.begin(), &Measured::heading);
  return line(cells);
}

std::string Table::line(std::span<const std::string> cells) const {
  std::string text;
  for (std::size_t at = 0; at < columns_.size(); ++at) {
    const Measured& column = columns_[at];
    const std::string cell = at < cells.size() ? cut_to(cells[at], column.width, ellipsis_) : "";
    text +=
        concat(at > 0 ? gutter : "", pad_to(cell, column.width, column.numeric ? Align::right : Align::left));
  }
  return text;
}

}  // namespace tickade::typeset
