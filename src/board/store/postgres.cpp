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
    if (open_) return link_->perform(sql, arguments, on_row);
    // Outside a transaction it only reads, so it can be repeated, provided that no row is handed over twice.
    bool begun = false;
    on_live_link(begun, [&] {
      link_->perform(sql, arguments, [&](Row& row) {
        begun = true;
        if (on_row) on_row(row);
      });
    });
  }

  // Each statement sees all that was committed before it, and so all that was done under a lock that it
  // waited for.
  void transaction(Scope scope, const Work& work) override {
    within(concat("BEGIN ISOLATION LEVEL READ COMMITTED; ", scope == Scope::board ? long_idle_timeout : "",
                  "SELECT pg_advisory_xact_lock", scope == Scope::rows ? "_shared" : "", board_lock),
           scope == Scope::rows ? " FOR NO KEY UPDATE" : "", work);
  }

  std::string_view row_lock() const override { return open_.value_or(""); }

  void hold(std::string_view text) override {
    run("SELECT pg_advisory_xact_lock(hashtextextended(current_schema() || ' ' || ?1, 0))", {text});
  }

  // The lock only keeps a restore from emptying tables that are still to be read.
  void snapshot(const Work& work) override {
    within(concat("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY; ", long_idle_timeout, "LOCK ",
                  table_names(), " IN ACCESS SHARE MODE"),
           "", work);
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

  void within(const std::string& begin, std::string_view lock_clause, const Work& work) {
    require(!open_, "a transaction is open already");
    try {
      on_live_link(false, [&] { link_->script(begin); });
      open_ = lock_clause;
      // Only a player's request holds rows. The rest may go through whole tables.
      if (lock_clause.empty()) link_->set_timeout(std::chrono::minutes(10));
      work();
      link_->script("COMMIT");
      leave();
    } catch (...) {
      leave();
      roll_back();
      throw;
    }
  }

  void leave() {
    open_.reset();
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
  i64 connections_ = 0;
  Steady::time_point next_try_;
  std::string last_failure_;
};

}  // namespace

std::unique_ptr<Database> open_postgres(const std::string& url) { return std::make_unique<Postgres>(url); }

}  // namespace tickade::board
