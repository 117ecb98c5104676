// What the two schemas have in common, and so how a board is copied between any two databases.
#pragma once

#include <string_view>
#include <vector>

#include "board/store/database.hpp"

namespace tickade::board {

struct Column {
  enum Type : u8 {
    number,
    text,
    optional_id,  // NULL in the database, and 0 in the program
  };

  Column(const char* column_name, Type column_type = number) : name(column_name), type(column_type) {}

  std::string_view name;
  Type type;
};

struct Table {
  std::string_view name;
  std::vector<Column> columns;  // those that a copy takes
  bool gives_ids = false;
};

// Each refers only to those before it.
const std::vector<Table>& tables();

// Refuses a database that is another program's, or a later version's.
void check_schema(bool ours, i64 version, i64 latest_known);

// Fills in the new columns that SQL alone cannot. Call it after the migrations, in their transaction.
void finish_migration(Database& database);

// Call it within a snapshot or a transaction of `from`, and a transaction of `to`, whose board it replaces.
// Gives the runs whose logs were on damaged pages. They are copied without them, and set aside.
std::vector<i64> copy_tables(Database& from, Database& to);

}  // namespace tickade::board
