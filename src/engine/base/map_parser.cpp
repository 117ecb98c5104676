#include <algorithm>

#include "engine/base/limits.hpp"
#include "engine/base/map.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

namespace tickade {
namespace {

constexpr std::string_view rules_key = "rules";

std::string_view without_comment(std::string_view value) {
  return trim(value.substr(0, std::min(value.find(" #"), value.find("\t#"))));
}

class MapParser {
 public:
  explicit MapParser(const MapFormat& format) : format_(format), map_{Values(format.settings)} {
    for (const Symbol& symbol : format.legend) {
      cell_of_[static_cast<u8>(symbol.character)] = symbol.character;
    }
    if (has_grid()) cell_of_[' '] = format.legend.front().character;
  }

  Result<Map> parse(std::string_view text) && {
    LineReader lines(text);
    while (const auto line = lines.next()) {
      if (const auto read = read_line(*line); !read) return read.error();
    }
    if (const auto ended = end_grid(); !ended) return ended.error();
    if (has_grid() && map_.grids.empty()) {
      return drawn_comments_.empty() ? Error{"the map has no grid; " + legend(), 1}
                                     : comment_error(drawn_comments_.front().line.number, 1);
    }
    add_standard_rows();
    return std::move(map_);
  }

 private:
  struct Placed {
    Line line;
    i32 place = 0;  // among the lines that are not blank
  };

  bool has_grid() const { return !format_.legend.empty(); }
  char cell_of(char c) const { return cell_of_[static_cast<u8>(lower(c))]; }

  Result<> read_line(const Line& line) {
    ++place_;
    if (line.is_comment()) {
      const bool drawn = std::ranges::all_of(line.text, [&](char c) { return c == '#' || cell_of(c) != 0; });
      if (drawn) drawn_comments_.push_back({line, place_});
      return Done{};
    }
    if (const auto entry = parse_entry(line)) return read_entry(*entry);
    if (!has_grid()) {
      return Error{concat("expected 'key: value', as this game has no grid, but found ", quote(line.text)),
                   line.number, 1};
    }
    if (trim(line.text) == "---") return end_grid();
    return read_grid_row(line);
  }

  Result<> read_entry(Entry entry) {
    if (entry.key == rules_key) return Done{};  // it has chosen the format already
    entry.value = without_comment(entry.value);
    std::vector<std::string_view> keys;
    for (const Setting& setting : format_.settings) {
      if (setting.key == entry.key) return map_.set(entry.key, entry.value, entry.line, entry.column);
      keys.push_back(setting.key);
    }
    for (const TableFormat& table : format_.tables) {
      if (table.key == entry.key) return read_table_row(table, entry);
      keys.push_back(table.key);
    }
    if (closest(entry.key, {&rules_key, 1}) && !closest(entry.key, keys)) keys = {rules_key};
    const std::string advice = keys.empty() ? "; this game has none" : suggestion(entry.key, keys);
    return Error{concat("unknown setting ", quote(entry.key), advice), entry.line, 1};
  }

  i32 count_rows(const TableFormat& table) const {
    return static_cast<i32>(std::ranges::count(map_.table_rows, table.key, &TableRow::table));
  }

  Result<> read_table_row(const TableFormat& table, const Entry& entry) {
    if (count_rows(table) == table.most_rows) {
      return Error{concat("a map may have at most ", table.most_rows, " ", table.key, " lines"), entry.line,
                   1};
    }
    const std::vector<std::string_view> words = words_of(entry.value);
    if (words.size() <= table.columns.size()) {
      std::string shape = "name";
      for (const Setting& column : table.columns) shape += concat(", ", column.key);
      return Error{concat("a ", table.key, " line needs: ", shape), entry.line, entry.column};
    }
    std::size_t next = words.size() - table.columns.size();
    TableRow row{Values(table.columns), table.key, join(std::span(words).first(next), " ")};
    for (const Setting& column : table.columns) {
      const std::string_view word = words[next++];
      const i32 at = entry.column + static_cast<i32>(word.data() - entry.value.data());
      if (auto set = row.set(column.key, word, entry.line, at); !set) return set;
    }
    map_.table_rows.push_back(std::move(row));
    return Done{};
  }

  void add_standard_rows() {
    for (const TableFormat& table : format_.tables) {
      if (count_rows(table) > 0) continue;
      LineReader lines(table.standard);
      while (const auto line = lines.next())
        require(bool{read_table_row(table, {.value = line->text})},
                "a table's standard rows do not fit its columns");
    }
  }

  Result<> read_grid_row(const Line& line) {
    for (i32 at = 0; at < count_of(line.text); ++at) {
      if (cell_of(line.text[at]) != 0) continue;
      if (line.text[at] == '#') return comment_error(line.number, at + 1);
      std::string_view rest = line.text.substr(at);
      std::string character;
      append_character(character, take_character(rest));
      return Error{concat("unknown character ", quote(character), "; ", legend()), line.number, at + 1};
    }
    if (count_of(line.text) > format_.largest.width) {
      return Error{concat("this row is too wide; ", sizes()), line.number, format_.largest.width + 1};
    }
    if (count_of(rows_) == format_.largest.height) {
      return Error{concat("the grid is too high; ", sizes()), line.number, 1};
    }
    rows_.push_back({line, place_});
    return Done{};
  }

  Result<> end_grid() {
    if (rows_.empty()) return Done{};
    MapGrid grid{{0, count_of(rows_)}};
    for (const Placed& row : rows_) {
      grid.size.width = std::max(grid.size.width, count_of(row.line.text));
      grid.lines.push_back(row.line.number);
    }
    // Dropping a row that was meant as a wall would silently make another game.
    for (const Placed& comment : drawn_comments_) {
      if (is_wall_like(comment, grid.size.width)) return comment_error(comment.line.number, 1);
    }
    if (grid.size.width < format_.smallest.width || grid.size.height < format_.smallest.height) {
      return Error{concat("the grid is ", grid.size.width, "x", grid.size.height, "; ", sizes()),
                   grid.lines[0], 1};
    }
    if (count_of(map_.grids) == format_.most_grids) {
      return Error{concat("too many grids: this game takes at most ", format_.most_grids), grid.lines[0], 1};
    }
    grid.cells.assign(grid.size.area(), cell_of(' '));
    for (i32 y = 0; y < grid.size.height; ++y) {
      std::ranges::transform(rows_[y].line.text, &grid.cells[grid.size.index({0, y})],
                             [&](char c) { return cell_of(c); });
    }
    map_.grids.push_back(std::move(grid));
    rows_.clear();
    return Done{};
  }

  // Touches the grid, and is as wide as it or walled at both ends. A rule of '#' alone, of another
  // width, is a comment unless it is a short row within the grid.
  bool is_wall_like(const Placed& comment, i32 width) const {
    if (comment.place < rows_.front().place - 1 || comment.place > rows_.back().place + 1) return false;
    const std::string_view text = comment.line.text;
    const bool has_cells = text.find_first_not_of("# ") != std::string_view::npos;
    const bool within = comment.place > rows_.front().place && comment.place < rows_.back().place;
    const bool short_row = within && text.size() > 1 && count_of(text) < width;
    return count_of(text) == width || ((has_cells || short_row) && text.ends_with('#'));
  }

  Error comment_error(i32 line, i32 column) const {
    return {concat("'#' starts a comment, so it cannot draw a wall; ", legend()), line, column};
  }

  std::string legend() const {
    std::string text = "draw with";
    for (const Symbol& symbol : format_.legend) {
      text += concat(&symbol == format_.legend.data() ? " " : ", ", quote({&symbol.character, 1}), " (",
                     symbol.meaning, ")");
    }
    return text;
  }

  std::string sizes() const {
    return concat("it may be from ", format_.smallest.width, "x", format_.smallest.height, " to ",
                  format_.largest.width, "x", format_.largest.height);
  }

  const MapFormat& format_;
  std::array<char, 256> cell_of_{};  // 0 for a byte that is not in the legend
  Map map_;
  i32 place_ = 0;
  std::vector<Placed> rows_;            // of the grid being read
  std::vector<Placed> drawn_comments_;  // made only of '#' and the legend
};

}  // namespace

Result<MapRules> rules_of_map(std::string_view text) {
  MapRules rules;
  LineReader lines(text);
  while (const auto line = lines.next()) {
    const auto entry = line->is_comment() ? std::nullopt : parse_entry(*line);
    if (!entry || entry->key != rules_key) continue;
    if (rules.line != 0) return Error{"rules is given twice", entry->line, 1};
    const std::string_view value = without_comment(entry->value);
    const auto number = parse_whole(value);
    if (!number || *number < 1 || *number != static_cast<i32>(*number))
      return Error{concat("rules must be a whole number from 1 up, not ", quote(value)), entry->line,
                   entry->column};
    rules = {static_cast<i32>(*number), entry->line};
  }
  return rules;
}

Result<Map> parse_map(std::string_view text, const MapFormat& format) {
  if (trim_end(text).size() > limits::map_bytes) return Error{"a map may be at most 64 KiB"};
  return MapParser(format).parse(text);
}

}  // namespace tickade
