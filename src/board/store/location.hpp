// Where a board is kept.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

namespace tickade::board {

class Database;

inline constexpr std::string_view database_file = "board.sqlite";

struct Location {
  std::filesystem::path folder;
  std::string database;  // a PostgreSQL URL. Empty means the SQLite file in the folder

  // Of the database, for messages. It never holds a password.
  std::string name() const;
  // Throws a StoreError.
  std::unique_ptr<Database> open() const;
};

}  // namespace tickade::board
