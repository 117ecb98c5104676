// A map file: settings, table rows and grids, checked against what a game declares.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/fixed.hpp"
#include "engine/base/geometry.hpp"
#include "engine/base/result.hpp"

namespace tickade {

struct Setting {
  enum Type : u8 { whole, decimal };

  std::string_view key;
  Type type = whole;
  Fixed standard;  // the value when the map gives none
  Fixed least;
  Fixed most;
  std::string_view meaning;
};

// Each `key: NAME NUMBER...` line is a row, with a number for each column.
struct TableFormat {
  std::string_view key;
  std::span<const Setting> columns;
  i32 most_rows = 16;
  std::string_view standard;  // the rows when the map gives none, one a line, without the key
};

struct Symbol {
  char character;  // not '#', ':' or a capital: maps are read in either case
  std::string_view meaning;
};

struct MapFormat {
  std::span<const Setting> settings;
  std::span<const TableFormat> tables;
  std::span<const Symbol> legend;  // the first is the floor; empty for a game with no grid
  Size smallest{1, 1};
  Size largest;
  i32 most_grids = 1;
};

// The numbers of a map, or of one row. Asking for an undeclared key is a programming error.
class Values {
 public:
  explicit Values(std::span<const Setting> settings);

  i32 whole(std::string_view key, SourceLine caller = SourceLine()) const {
    return decimal(key, caller).floor();
  }
  Fixed decimal(std::string_view key, SourceLine caller = SourceLine()) const {
    return values_[index_of(key, caller)].number;
  }
  i32 whole(const char* key, SourceLine caller = SourceLine()) const;
  Fixed decimal(const char* key, SourceLine caller = SourceLine()) const;
  // An error that points at where the value was set.
  Error error_at(std::string_view key, std::string cause) const;
  Error error_at(const char* key, const char* cause) const;

  Result<> set(std::string_view key, std::string_view text, i32 line, i32 column);

 private:
  struct Value {
    Fixed number;
    i32 line = 0;
    i32 column = 0;
  };

  std::size_t index_of(std::string_view key, SourceLine caller = SourceLine()) const;

  std::span<const Setting> settings_;
  std::vector<Value> values_;
};

struct TableRow : Values {
  std::string_view table;
  std::string name;
};

struct MapGrid {
  Size size;
  std::string cells;       // legend characters in reading order
  std::vector<i32> lines;  // each row's line in the file

  char operator[](Point cell) const {
    require(size.contains(cell), "a cell is outside the map's grid");
    return cells[size.index(cell)];
  }
  std::vector<Point> find_all(char symbol) const;
  // The one cell with this symbol; `what` names it in the error.
  Result<Point> find_one(char symbol, std::string_view what) const;
  Error error_at(Point cell, std::string cause) const;
  Error error_at(Point cell, const char* cause) const;
};

struct Map : Values {
  std::vector<TableRow> table_rows;
  std::vector<MapGrid> grids;  // at least one, if the format has a legend

  // At least one, if the table has standard rows.
  std::vector<TableRow> rows(std::string_view table) const;
};

// Which version of its game a map is for: the number on its `rules:` line, or 1 if it has none.
struct MapRules {
  i32 number = 1;
  i32 line = 0;
};

// For both of these, `text` has been through decode_text.
Result<MapRules> rules_of_map(std::string_view text);
Result<Map> parse_map(std::string_view text, const MapFormat& format);

}  // namespace tickade
