#include <algorithm>
#include <limits>
#include <map>

#include <fcntl.h>
#include <sqlite3.h>
#include <unistd.h>

#include "board/store/database.hpp"
#include "board/store/sqlite_schema.hpp"
#include "board/store/tables.hpp"
#include "engine/base/overloaded.hpp"
#include "engine/base/text.hpp"

namespace tickade::board {
namespace {

constexpr i64 application_id = 0x546B6465;  // "Tkde"
constexpr i32 busy_timeout_ms = 10'000;     // with another process that is writing

class SqliteRow final : public Row {
 public:
  explicit SqliteRow(sqlite3_stmt* statement) : statement_(statement) {}

 private:
  i64 next_number() override { return sqlite3_column_int64(statement_, column_++); }

  std::string_view next_text() override {
    const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column_));
    return {text, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column_++))};
  }

  sqlite3_stmt* statement_;
  i32 column_ = 0;
};

class Sqlite final : public Database {
 public:
  explicit Sqlite(const std::filesystem::path& file) {
    sqlite3* opened = nullptr;
    const i32 status =
        sqlite3_open_v2(file.c_str(), &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
    connection_.reset(opened);
    check(status);
    sqlite3_busy_timeout(opened, busy_timeout_ms);

    const i64 version = checked_version();
    use_write_ahead_log();
    script(
        "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -32768; PRAGMA journal_size_limit = 67108864");
    if (version < count_of(sqlite_migrations)) migrate();
  }

  void perform(std::string_view sql, std::span<const Argument> arguments, const OnRow& on_row) override {
    const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_reset)> running(prepared(sql), sqlite3_reset);
    i32 index = 0;
    const Overloaded bind{[&](i64 number) { return sqlite3_bind_int64(running.get(), ++index, number); },
                          [&](std::string_view text) {
                            // A null pointer would mean NULL.
                            return sqlite3_bind_text(running.get(), ++index, text.empty() ? "" : text.data(),
                                                     count_of(text), nullptr);
                          }};
    for (const Argument& argument : arguments) check(std::visit(bind, argument.value));
    while (check(sqlite3_step(running.get())) == SQLITE_ROW) {
      SqliteRow row(running.get());
      if (on_row) on_row(row);
    }
  }

  // SQLite has one writer at a time, whatever the scope.
  void transaction(Scope scope, const Work& work) override {
    if (!grouping_) return commit_together([&] { transaction(scope, work); });
    if (!writing()) command("BEGIN IMMEDIATE");
    command("SAVEPOINT work");
    try {
      work();
    } catch (const StoreError&) {
      throw;  // SQLite may have dropped the whole group, so the whole group fails
    } catch (...) {
      command("ROLLBACK TO work");
      command("RELEASE work");
      throw;
    }
    command("RELEASE work");
  }

  void snapshot(const Work& work) override {
    commit_together([&] {
      command("BEGIN");
      work();
      command("ROLLBACK");  // after reading a damaged page, even an empty commit fails
    });
  }

  void refill(const Work& work) override {
    std::for_each(tables().rbegin(), tables().rend(),
                  [&](const Table& table) { command(concat("DELETE FROM ", table.name)); });
    work();
  }

  void scrub() override { scrub_due_ = true; }

  std::size_t largest_group() const override { return std::numeric_limits<std::size_t>::max(); }

  void commit_together(const Work& work) override {
    require(!grouping_, "a group of transactions is open already");
    grouping_ = true;
    try {
      work();
      if (writing()) command("COMMIT");
      grouping_ = false;
    } catch (...) {
      grouping_ = false;
      if (writing()) sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
      throw;
    }
    if (scrub_due_) scrub_due_ = !empty_write_ahead_log();
  }

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

  i32 check(i32 status) const {
    if (status == SQLITE_OK || status == SQLITE_ROW || status == SQLITE_DONE) return status;
    std::string cause = sqlite3_errmsg(connection_.get());
    if (status == SQLITE_IOERR || status == SQLITE_CANTOPEN) {
      // SQLite does not note the reason for every failed write, but it is still in errno.
      const i32 noted = sqlite3_system_errno(connection_.get());
      const i32 reason = noted != 0 ? noted : errno;
      if (reason != 0) cause += concat(" (", std::generic_category().message(reason), ")");
    }
    if (status == SQLITE_CORRUPT) throw Corruption(cause);
    throw StoreError(cause);
  }

  bool writing() const { return sqlite3_get_autocommit(connection_.get()) == 0; }
  void command(std::string_view sql) { Sqlite::perform(sql, {}, nullptr); }
  void script(const std::string& sql) {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
  }

  sqlite3_stmt* prepared(std::string_view sql) {
    if (const auto known = statements_.find(sql); known != statements_.end()) return known->second.get();
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v3(connection_.get(), sql.data(), count_of(sql), SQLITE_PREPARE_PERSISTENT,
                             &statement, nullptr));
    statements_.emplace(sql, Statement(statement, sqlite3_finalize));
    return statement;
  }

  // Only reads, so that a database that is not ours to change stays as it is.
  i64 checked_version() {
    i64 version = 0;
    i64 application = 0;
    i64 table_count = 0;
    Sqlite::perform(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_user_version, pragma_application_id",
        {}, [&](Row& row) { row.read(version, application, table_count); });
    check_schema(table_count == 0 || application == application_id, version, count_of(sqlite_migrations));
    return version;
  }

  // SQLite does not wait here by itself when two processes make the database at once.
  void use_write_ahead_log() {
    constexpr i32 retry_ms = 5;
    i32 status = SQLITE_BUSY;
    for (i32 waited = 0; status == SQLITE_BUSY && waited < busy_timeout_ms; waited += retry_ms) {
      if (waited > 0) sqlite3_sleep(retry_ms);
      status = sqlite3_exec(connection_.get(), "PRAGMA journal_mode = WAL", nullptr, nullptr, nullptr);
    }
    check(status);
  }

  // secure_delete clears the pages, but their earlier versions stay in the log. It fails while anyone is
  // reading those, as during a backup, and waiting for that would hold up every writer.
  bool empty_write_ahead_log() {
    sqlite3_busy_timeout(connection_.get(), 0);
    const i32 status =
        sqlite3_wal_checkpoint_v2(connection_.get(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
    sqlite3_busy_timeout(connection_.get(), busy_timeout_ms);
    return status == SQLITE_OK;
  }

  void migrate() {
    Sqlite::transaction(Scope::board, [&] {
      // Another process may have done it while this one waited for its turn.
      for (i64 version = checked_version(); version < count_of(sqlite_migrations); ++version) {
        script(sqlite_migrations.at(version));
      }
      finish_migration(*this);
      script(concat("PRAGMA user_version = ", count_of(sqlite_migrations),
                    "; PRAGMA application_id = ", application_id));
    });
  }

  std::unique_ptr<sqlite3, decltype(&sqlite3_close_v2)> connection_{nullptr, sqlite3_close_v2};
  std::map<std::string, Statement, std::less<>> statements_;
  bool grouping_ = false;
  bool scrub_due_ = false;
};

}  // namespace

std::unique_ptr<Database> open_sqlite(const std::filesystem::path& file) {
  // Counting its memory would cost SQLite a lock for each allocation. This is ignored if it is already in
  // use.
  [[maybe_unused]] static const i32 configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);

  // Made here so that only its owner can read the secret. Closing a descriptor of a file that already
  // exists would drop the locks of this process's other connections, hence O_EXCL.
  if (const i32 made = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600); made >= 0) {
    ::close(made);
  } else if (errno != EEXIST) {
    throw StoreError(std::generic_category().message(errno));
  }
  return std::make_unique<Sqlite>(file);
}

}  // namespace tickade::board
