// All that the store needs of an SQL database. Another kind of database is another one of these.
#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "board/instant.hpp"
#include "engine/base/date.hpp"

namespace tickade::board {

// The database could not do it, and has changed nothing.
struct StoreError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

template <class T>
concept StoredAsNumber = std::integral<T> || std::is_enum_v<T>;

// For a statement's ?1, ?2 and so on.
struct Argument {
  Argument(std::string_view text) : value(text) {}
  Argument(const std::string& text) : value(std::string_view(text)) {}
  Argument(StoredAsNumber auto number) : value(static_cast<i64>(number)) {}
  Argument(Day day) : value(i64{day.number}) {}
  Argument(Duration duration) : value(i64{duration.count()}) {}
  Argument(Instant instant) : Argument(instant.time_since_epoch()) {}

  std::variant<i64, std::string_view> value;
};

using Arguments = std::initializer_list<Argument>;

class Row {
 public:
  // The next columns, in order. NULL reads as 0 or as no text.
  void read(auto&... values) { (take(values), ...); }

 protected:
  ~Row() = default;

 private:
  virtual i64 next_number() = 0;
  virtual std::string_view next_text() = 0;

  template <StoredAsNumber Number>
  void take(Number& number) {
    number = static_cast<Number>(next_number());
  }
  void take(std::string& text) { text = next_text(); }
  void take(Day& day) { take(day.number); }
  void take(Duration& duration) { duration = Duration(next_number()); }
  void take(Instant& instant) { instant = Instant(Duration(next_number())); }
};

// One connection, for one thread at a time. Every failure is a StoreError.
class Database {
 public:
  using Work = std::function<void()>;

  virtual ~Database() = default;

  // Runs one statement, and hands over each row that it gives.
  virtual void run(std::string_view sql, Arguments arguments, const std::function<void(Row&)>& on_row) = 0;
  // All of the work or, if it throws, none. No other writer comes between what it reads and what it writes.
  virtual void transaction(const Work& work) = 0;
  // The work's transactions share one wait for the disk. None is durable until this returns.
  virtual void commit_together(const Work& work) = 0;
};

// Makes the file if need be, and brings its schema up to date.
std::unique_ptr<Database> open_sqlite(const std::filesystem::path& file);

}  // namespace tickade::board
