#include "board/store/location.hpp"

#include "board/store/database.hpp"

namespace tickade::board {

std::string Location::name() const {
  return database.empty() ? (folder / database_file).string() : postgres_name(database);
}

std::unique_ptr<Database> Location::open() const {
  return database.empty() ? open_sqlite(folder / database_file) : open_postgres(database);
}

}  // namespace tickade::board
