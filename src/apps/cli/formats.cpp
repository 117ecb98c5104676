#include "apps/cli/formats.hpp"

#include "apps/typeset/table.hpp"
#include "engine/base/text.hpp"

namespace tickade::cli {

std::string csv_text(std::string_view text) {
  std::string cell = printable(text);
  for (const std::string_view sign : {"=", "+", "-", "@", "＝", "＋", "－", "＠"}) {
    if (trim(text).starts_with(sign)) cell = concat("'", cell);
  }
  // Where the comma is the decimal sign, spreadsheets split at semicolons.
  if (cell.find_first_of("\",;") == std::string::npos) return cell;
  return concat("\"", join(split(cell, '"'), "\"\""), "\"");
}

std::string table_text(std::span<const Page::Column> columns, std::span<const Page::Row> rows) {
  const typeset::Table table(columns, rows);
  std::string text = concat(trim_end(table.headings()), "\n");
  for (const Page::Row& row : rows) text += concat(trim_end(table.line(row.cells)), "\n");
  return text;
}

}  // namespace tickade::cli
