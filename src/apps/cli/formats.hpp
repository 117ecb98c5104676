// The shapes of what commands print: CSV and aligned tables.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "client/view/view.hpp"

namespace tickade::cli {

// Quoted as RFC 4180 has it, and with an apostrophe before what a spreadsheet would take for a formula.
std::string csv_text(std::string_view text);

std::string table_text(std::span<const Page::Column> columns, std::span<const Page::Row> rows);

}  // namespace tickade::cli
