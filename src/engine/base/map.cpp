#include "engine/base/map.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace tickade {

Values::Values(std::span<const Setting> settings) : settings_(settings) {
  for (const Setting& setting : settings) values_.push_back({setting.standard});
}

std::size_t Values::index_of(std::string_view key, SourceLine caller) const {
  const auto setting = std::ranges::find(settings_, key, &Setting::key);
  if (setting != settings_.end()) return setting - settings_.begin();
  std::vector<std::string_view> keys(settings_.size());
  std::ranges::transform(settings_, keys.begin(), &Setting::key);
  panic(concat("the game reads the setting ", quote(key), ", which it does not declare",
               keys.empty() ? "" : suggestion(key, keys))
            .c_str(),
        caller.file, caller.line);
}

i32 Values::whole(const char* key, SourceLine caller) const { return whole(std::string_view(key), caller); }
Fixed Values::decimal(const char* key, SourceLine caller) const {
  return decimal(std::string_view(key), caller);
}
Error Values::error_at(const char* key, const char* cause) const {
  return error_at(std::string_view(key), std::string(cause));
}

Error Values::error_at(std::string_view key, std::string cause) const {
  const Value& value = values_[index_of(key)];
  return {std::move(cause), value.line, value.column};
}

Result<> Values::set(std::string_view key, std::string_view text, i32 line, i32 column) {
  const std::size_t index = index_of(key);
  const Setting& setting = settings_[index];
  const bool is_whole = setting.type == Setting::whole;
  const auto number = is_whole && !parse_whole(text) ? std::nullopt : parse_decimal(text);
  if (!number || *number < setting.least || *number > setting.most) {
    return Error{concat(key, " must be a ", is_whole ? "whole number" : "number with up to three places",
                        " from ", setting.least, " to ", setting.most, ", not ", quote(text)),
                 line, column};
  }
  values_[index] = {*number, line, column};
  return Done{};
}

std::vector<Point> MapGrid::find_all(char symbol) const {
  std::vector<Point> found;
  for (std::size_t at = 0; (at = cells.find(symbol, at)) != std::string::npos; ++at) {
    found.push_back(size.cell(static_cast<i32>(at)));
  }
  return found;
}

Result<Point> MapGrid::find_one(char symbol, std::string_view what) const {
  const std::vector<Point> found = find_all(symbol);
  if (found.size() == 1) return found.front();
  const std::string rule = concat("mark exactly one cell with ", quote({&symbol, 1}));
  if (found.empty()) return Error{concat("the map has no ", what, ": ", rule), lines.front()};
  return error_at(found[1], concat("the map has more than one ", what, ": ", rule));
}

Error MapGrid::error_at(Point cell, const char* cause) const { return error_at(cell, std::string(cause)); }

Error MapGrid::error_at(Point cell, std::string cause) const {
  require(size.contains(cell), "a cell is outside the map's grid");
  return {std::move(cause), lines[cell.y], cell.x + 1};
}

std::vector<TableRow> Map::rows(std::string_view table) const {
  std::vector<TableRow> found;
  for (const TableRow& row : table_rows) {
    if (row.table == table) found.push_back(row);
  }
  return found;
}

}  // namespace tickade
