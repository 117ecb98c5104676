// The shapes of what commands print: JSON, CSV and aligned tables.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "client/view/view.hpp"
#include "engine/base/text.hpp"

namespace tickade::cli {

std::string json_string(std::string_view text);

// An object or an array, written as it is built. Values are JSON already, or numbers.
class Json {
 public:
  static Json object() { return {'{', '}'}; }
  static Json array() { return {'[', ']'}; }

  Json& add(const auto& value) {
    if (text_.size() > 1) text_ += ',';
    append(text_, value);
    return *this;
  }
  Json& add(std::string_view key, const auto& value) { return add(concat(json_string(key), ":", value)); }

  std::string text() const { return text_ + closer_; }

 private:
  Json(char opener, char closer) : text_{opener}, closer_(closer) {}

  std::string text_;
  char closer_;
};

// Quoted as RFC 4180 has it, and with an apostrophe before what a spreadsheet would take for a formula.
std::string csv_text(std::string_view text);

std::string table_text(std::span<const Page::Column> columns, std::span<const Page::Row> rows);

}  // namespace tickade::cli
