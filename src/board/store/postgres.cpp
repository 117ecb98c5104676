// Transactions on PostgreSQL, over a link that is made again whenever it breaks.
#include <optional>

#include "board/store/postgres_link.hpp"
#include "board/store/postgres_schema.hpp"
#include "board/store/tables.hpp"
#include "engine/base/text.hpp"

namespace tickade::board {
namespace {

// Every statement has an index made for it. Left to choose, the planner would go by how small a table was
// when the statement was prepared, or a day when it began. The timeouts keep a frozen server from holding
// up the others.
constexpr const char* session_settings = R"sql(
SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
SET plan_cache_mode = force_generic_plan; SET jit = off; SET max_parallel_workers_per_gather = 0;
SET lock_timeout = '15s'; SET idle_in_transaction_session_timeout = '10s';
SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
)sql";

// One lock for each board, of which a database can hold one in each schema.
constexpr std::string_view board_lock = "(x'546B6465'::int, hashtext(current_schema()))";
constexpr std::string_view begin_writing = "BEGIN ISOLATION LEVEL READ COMMITTED";
// For work that may have its own files to write between statements.
constexpr std::string_view long_idle_timeout = "SET LOCAL idle_in_transaction_session_timeout = '10min'; ";

std::string table_names() {
  std::string names;
  for (const Table& table : tables()) names += concat(names.empty() ? "" : ", ", table.name);
  return names;
}

i64 checked_version_at(PostgresLink& link) {
  i64 all = 0;
  i64 ours = 0;
  i64 version = 0;
  link.perform(
      "SELECT count(*), count(*) FILTER (WHERE tablename = 'tickade_schema') FROM pg_tables WHERE schemaname "
      "= current_schema()",
      {}, [&](Row& row) { row.read(all, ours); });
  if (ours > 0) link.perform("SELECT version FROM tickade_schema", {}, [&](Row& row) { row.read(version); });
  check_schema(all == 0 || ours > 0, version, count_of(postgres_migrations));
  return version;
}

class Postgres final : public Database {
 public:
  explicit Postgres(std::string url) : url_(std::move(url)) {
    if (connect() < count_of(postgres_migrations)) migrate();
  }

  void perform(std::string_view sql, std::span<const Argument> arguments, const OnRow& on_row) override {
    if (open_ && !begin_due_) {
      // A request writes only a few rows, so its writes can all wait for its next read.
      if (!on_row && !open_->empty()) return link_->queue(sql, arguments);
      return link_->perform(sql, arguments, on_row);
    }
    // Outside a transaction it only reads, and at the start of one there is nothing to lose. So it can be
    // repeated, provided that no row is handed over twice.
    const bool begins = std::exchange(begin_due_, false);
    bool begun = false;
    on_live_link(begun, [&] {
      if (begins) queue_begin();
      link_->perform(sql, arguments, [&](Row& row) {
        begun = true;
        if (on_row) on_row(row);
      });
    });
  }

  // Each statement sees all that was committed before it, and so all that was done under a lock that it
  // waited for.
  void transaction(Scope scope, const Work& work) override {
    if (scope == Scope::board) {
      return at_length(
          concat(begin_writing, "; ", long_idle_timeout, "SELECT pg_advisory_xact_lock", board_lock), work);
    }
    within(" FOR NO KEY UPDATE", [&] {
      begin_due_ = true;
      work();
      if (begin_due_) return;
      if (!sharing_flush_) return link_->perform("COMMIT", {}, nullptr);
      link_->commit_soon();
      if (!committed_on_) committed_on_ = connections_;
    });
  }

  void read_ahead(const Work& reads) override {
    require(open_.has_value(), "reading ahead needs a transaction");
    if (!std::exchange(begin_due_, false)) return link_->read_ahead(reads);
    on_live_link(false, [&] {
      queue_begin();
      link_->read_ahead(reads);
    });
  }

  std::string_view row_lock() const override { return open_.value_or(""); }

  void hold(std::string_view text) override {
    run("SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || ' ' || ?1, 0))", {text});
  }

  // The lock only keeps a restore from emptying tables that are still to be read.
  void snapshot(const Work& work) override {
    at_length(concat("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ", long_idle_timeout, "LOCK ",
                     table_names(), " IN ACCESS SHARE MODE"),
              work);
  }

  void refill(const Work& work) override {
    link_->script(concat("TRUNCATE ", table_names()));
    work();
    for (const Table& table : tables()) {
      if (!table.gives_ids) continue;
      // Never lower, since the transaction may yet fail, and that would not be undone.
      link_->script(concat("SELECT setval(ids, greatest(nextval(ids), (SELECT max(id) + 1 FROM ", table.name,
                           ")), false) FROM pg_get_serial_sequence('", table.name, "', 'id') AS ids"));
    }
  }

  // Each commits without waiting, and so frees at once the tallies that others need.
  void flush_once(const Work& work) override {
    committed_on_.reset();
    sharing_flush_ = true;
    try {
      work();
    } catch (...) {
      sharing_flush_ = false;
      throw;
    }
    sharing_flush_ = false;
    if (!committed_on_) return;
    if (committed_on_ != connections_ || !link_ || !link_->alive())
      throw StoreError("the connection was lost before the commit was confirmed");
    // Locking a row writes to the log. So this commit waits for the disk and any synchronous standby to have
    // all of the log before it.
    link_->perform("SELECT id FROM board FOR KEY SHARE", {}, nullptr);
  }

  i64 reconnections() const override { return connections_ - 1; }

 private:
  using Steady = std::chrono::steady_clock;

  // Gives the version of the schema.
  i64 connect() {
    const auto began = Steady::now();
    if (began < next_try_) throw StoreError(last_failure_);
    try {
      link_.emplace(url_);
      link_->script(session_settings);
      const i64 version = checked_version_at(*link_);
      ++connections_;
      return version;
    } catch (const StoreError& error) {
      link_.reset();
      // If it took a timeout to learn this, the requests that queued up meanwhile do not each wait for
      // theirs.
      if (const auto took = Steady::now() - began; took > std::chrono::seconds(1))
        next_try_ = began + 2 * took;
      last_failure_ = error.what();
      throw;
    }
  }

  // A link that broke while it was idle shows it only when it is used.
  void on_live_link(const bool& too_late, const Work& work) {
    if (link_ && link_->alive() && !link_->demoted()) {
      try {
        return work();
      } catch (const StoreError&) {
        if (link_->alive() || too_late) throw;
      }
    }
    connect();
    work();
  }

  void queue_begin() {
    link_->queue(begin_writing);
    link_->queue(concat("SELECT pg_advisory_xact_lock_shared", board_lock,
                        sharing_flush_ ? ", set_config('synchronous_commit', 'off', true)" : ""));
  }

  // For work that, unlike a player's request, may go through whole tables.
  void at_length(const std::string& begin, const Work& work) {
    within("", [&] {
      on_live_link(false, [&] { link_->script(begin); });
      link_->set_timeout(std::chrono::minutes(10));
      work();
      link_->script("COMMIT");
    });
  }

  void within(std::string_view lock_clause, const Work& transaction) {
    require(!open_, "a transaction is open already");
    open_ = lock_clause;
    try {
      transaction();
      leave();
    } catch (...) {
      leave();
      roll_back();
      throw;
    }
  }

  void leave() {
    open_.reset();
    begin_due_ = false;
    if (link_) link_->set_timeout(PostgresLink::usual_timeout);
  }

  void roll_back() try {
    if (link_ && link_->alive()) link_->script("ROLLBACK");
  } catch (const StoreError&) {
    link_.reset();  // which does the same
  }

  void migrate() {
    Postgres::transaction(Scope::board, [&] {
      // Another server may have done it while this one waited for its turn.
      for (i64 version = checked_version_at(*link_); version < count_of(postgres_migrations); ++version) {
        link_->script(postgres_migrations.at(version));
      }
      finish_migration(*this);
      link_->script(concat("UPDATE tickade_schema SET version = ", count_of(postgres_migrations)));
    });
  }

  std::string url_;
  std::optional<PostgresLink> link_;
  std::optional<std::string_view> open_;  // in a transaction, its `row_lock`
  bool begin_due_ = false;  // the open transaction will begin in the same trip as its first statement
  bool sharing_flush_ = false;
  std::optional<i64> committed_on_;  // the connection that took the first of the commits that share it
  i64 connections_ = 0;
  Steady::time_point next_try_;
  std::string last_failure_;
};

}  // namespace

std::unique_ptr<Database> open_postgres(const std::string& url) { return std::make_unique<Postgres>(url); }

}  // namespace tickade::board
