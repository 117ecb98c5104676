// All that the store needs of an SQL database. Another kind of database is another one of these.
#pragma once

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>

#include "board/instant.hpp"
#include "engine/base/date.hpp"

namespace tickade::board {

// The database could not do it. It has changed nothing, unless what was lost is its answer to a commit.
struct StoreError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Another writer got in the way. The same work, begun again, will see what that one wrote.
struct Conflict : StoreError {
  using StoreError::StoreError;
};

// Part of the database's files is damaged. Asking again will not mend it.
struct Corruption : StoreError {
  using StoreError::StoreError;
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

// What a transaction keeps other writers from.
enum class Scope : u8 {
  board,  // everything: no other comes between what it reads and what it writes
  rows,   // at least the rows that it reads with `row_lock`. Others of this scope may run beside it
};

// One connection, for one thread at a time. Every failure is a StoreError.
class Database {
 public:
  using Work = std::function<void()>;
  using OnRow = std::function<void(Row&)>;

  virtual ~Database() = default;

  // Runs one statement, and hands over each row as it comes. `on_row` must not use this connection.
  // In a transaction, the failure of one with no `on_row` may be thrown only by a later one, or by the
  // commit.
  void run(std::string_view sql, Arguments arguments = {}, const OnRow& on_row = nullptr) {
    perform(sql, arguments, on_row);
  }
  virtual void perform(std::string_view sql, std::span<const Argument> arguments, const OnRow& on_row) = 0;

  // All of the work or, if it throws, none.
  virtual void transaction(Scope scope, const Work& work) = 0;
  // In a transaction, where a statement costs a trip, makes one trip of several. `reads` itself gets no rows.
  // They go to the next statements, for as long as those are the same reads in the same order.
  virtual void read_ahead(const Work& /*reads*/) {}
  // What ends a SELECT whose rows must stay as they are until the transaction ends.
  virtual std::string_view row_lock() const { return {}; }
  // Keeps other transactions that hold the same text waiting until this one ends. It needs no row to exist.
  virtual void hold(std::string_view /*text*/) {}
  // Once the transaction has ended, removes from the database's files what it has deleted, as far as it can.
  virtual void scrub() {}
  // The work only reads, sees one moment, and holds up no writer.
  virtual void snapshot(const Work& work) = 0;
  // Within a transaction: empties every table, and lets the work fill them with rows that have their ids.
  virtual void refill(const Work& work) = 0;

  // How many transactions may share one commit, and so stand or fall together.
  virtual std::size_t largest_group() const { return 1; }
  // The work's transactions are such a group. None need be durable until this returns.
  virtual void commit_together(const Work& work) { work(); }
  // The work's groups share one wait for the disk. None need be durable until this returns, though others may
  // see it before. If it throws, any of them may be lost.
  virtual void flush_once(const Work& work) { work(); }

  // How often it has connected again, each time perhaps to a copy that lacks the latest writes.
  virtual i64 reconnections() const { return 0; }
};

// Each makes the board's tables if need be, and brings them up to date.
std::unique_ptr<Database> open_sqlite(const std::filesystem::path& file);
std::unique_ptr<Database> open_postgres(const std::string& url);

// "PostgreSQL database 'arcade' on db.example.org", with no password.
std::string postgres_name(const std::string& url);

}  // namespace tickade::board
