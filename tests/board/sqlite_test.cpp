// What only a SQLite file meets: disks that will not take a write, and files that are not ours.
#include <csignal>

#include <sqlite3.h>
#include <sys/resource.h>

#include "board/children.hpp"
#include "board/host/audit.hpp"
#include "board/host/backup.hpp"
#include "board/store/sqlite_schema.hpp"

namespace tickade::board {
namespace {

namespace fs = std::filesystem;

// While it lives, the kernel refuses to let any file of this process grow past so many bytes.
class FileSizeLimit {
 public:
  explicit FileSizeLimit(rlim_t bytes) {
    std::signal(SIGXFSZ, SIG_IGN);
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit limit{bytes, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~FileSizeLimit() { setrlimit(RLIMIT_FSIZE, &before_); }

 private:
  rlimit before_{};
};

class SqliteFile : public Storage {
 protected:
  // With no check or migration first. Gives the error, if any.
  std::string raw_sql(const char* statements) const {
    sqlite3* connection = nullptr;
    sqlite3_open((folder / database_file).c_str(), &connection);
    std::string error = sqlite3_exec(connection, statements, nullptr, nullptr, nullptr) == SQLITE_OK
                            ? ""
                            : sqlite3_errmsg(connection);
    sqlite3_close(connection);
    return error;
  }

  // Stops the board, and fills with zeros the page of the file that holds the text.
  void zero_page_with(std::string_view text) {
    constexpr std::size_t page_bytes = 4096;
    restart();
    std::string bytes = bytes_in(folder / database_file);
    bytes.replace(bytes.find(text) / page_bytes * page_bytes, page_bytes, page_bytes, '\0');
    write(database_file, bytes);
  }

  rlim_t log_size() const { return fs::file_size(folder / concat(database_file, "-wal")); }
};

TEST_F(SqliteFile, AFullDiskIsReportedLosesNothingAndMendsWithoutARestart) {
  play(join("Bo"), 10);
  const Try mine = start(join("Ada"));
  const InputLog log = mine.bot_log(600);
  now += 20s;
  send(mine, {0, log.slice(0, 100).text()});
  {
    const FileSizeLimit full(log_size() + 100);
    // The run in memory plays this piece, which the disk then refuses.
    const auto replies =
        ask_together({{"PUT", "/attempts/2", mine.token, R"({"from": 100, "inputs": "1 4 2 8"})"},
                      {"GET", "/today", mine.token}});
    EXPECT_EQ(verdict(replies[0]), "503 unavailable");
    EXPECT_THAT(replies[0].body, HasSubstr("File too large"));
    EXPECT_EQ(message_in<api::Today>(replies[1]).you->best->ticks, 100);
    EXPECT_FALSE(board().probe());
  }
  const auto other = value_of(open());
  const api::Piece piece{100, log.slice(100, 104).text()};
  EXPECT_EQ(verdict(other->handle({"PUT", "/attempts/2", mine.token, api::to_json(piece)}, now)), "200");
  const auto run = mine.run();
  log.play(*run);
  const api::Receipt receipt = send(mine, {.from = 104, .inputs = log.slice(104).text(), .final = true});
  EXPECT_EQ(std::pair(receipt.ticks, receipt.score), std::pair(600, run->score()));
  EXPECT_THAT(names_on(), ElementsAre("Ada", "Bo"));
}

TEST_F(SqliteFile, PastBoardsStayReadableWhenANewDayCannotBeStored) {
  play(join("Ada"), 10);
  now += 48h;
  const FileSizeLimit full(log_size());
  EXPECT_EQ(verdict(ask("GET", "/today")), "503 unavailable");
  EXPECT_THAT(names_on("/boards/2026-03-02"), ElementsAre("Ada"));
}

TEST_F(SqliteFile, ADamagedPageCostsOnlyTheRunsOnIt) {
  const Try mine = start(join("Ada"));
  const InputLog log = mine.bot_log(3000);
  now += 100s;
  // In enough pieces to fill several pages.
  for (i32 tick = 0; tick < 3000; tick += 5) send(mine, {tick, log.slice(tick, tick + 5).text()});
  sql("UPDATE pieces SET inputs = '0*001 0*004' WHERE first_tick = 100");
  zero_page_with("0*001 0*004");

  std::vector<std::string> findings;
  value_of(audit(board(), {[](i64) {}, [] {}, [&](const std::string& line) { findings.push_back(line); }}));
  EXPECT_THAT(findings, ElementsAre("run 1, by Ada on 2026-03-02: its log is damaged"));
  EXPECT_THAT(value_of(back_up(place(), folder / "backup")), HasSubstr("the log of run 1 is damaged"));
  EXPECT_EQ(play(join("Bo"), 2000).rank, 2) << "though it is compared with the leader's log";
  now += 24h;
  EXPECT_EQ(play(join("Cy"), 10).rank, 1);
  EXPECT_TRUE(get<api::Standings>("/boards/2026-03-02").closed);
  EXPECT_THAT(value_of(admin().log()).at(0).summary, HasSubstr("set aside run 1, by Ada"));
  EXPECT_EQ(board().fault(), std::nullopt);

  use_new_database();
  value_of(restore(place(), folder / "backup", now));
  EXPECT_THAT(names_on("/boards/2026-03-02"), ElementsAre("Ada"));
}

TEST_F(SqliteFile, DamageThatCannotBeSetAsideIsAFaultForGood) {
  const std::string token = join("Wilhelmina");
  zero_page_with("Wilhelmina");
  EXPECT_EQ(verdict(ask("GET", "/me", token)), "503 unavailable");
  board().keep_up(now);
  EXPECT_THAT(board().fault().value_or(""), HasSubstr("malformed"));
}

TEST_F(SqliteFile, AnErasedNameLeavesTheLogOnceABackupHasEnded) {
  const std::string token = join("Wilhelmina");
  const auto reader = place().open();
  reader->snapshot([&] {
    reader->run("SELECT count(*) FROM players");
    EXPECT_EQ(verdict(ask("DELETE", "/me", token)), "204");
  });
  board().keep_up(now);
  EXPECT_EQ(log_size(), 0);
  EXPECT_THAT(bytes_in(folder / database_file), Not(HasSubstr("Wilhelmina")));
}

TEST_F(SqliteFile, AMigrationThatIsCutShortLeavesNoHalfSchema) {
  {
    const FileSizeLimit full(40'000);
    EXPECT_THAT(cause_of(open()), HasSubstr("board.sqlite: disk I/O error"));
  }
  EXPECT_EQ(raw_sql("SELECT * FROM board"), "no such table: board");
  EXPECT_EQ(play(join("Ada"), 10).rank, 1);
}

TEST_F(SqliteFile, AnUnwritableFolderIsReportedAndLosesNothing) {
  play(join("Ada"), 10);
  restart();
  chmod((folder / database_file).c_str(), 0444);
  chmod(folder.c_str(), 0555);
  const pid_t child = spawn([&] {
    constexpr uid_t nobody = 65534;  // root may write anywhere
    if (geteuid() == 0 && setuid(nobody) != 0) return false;
    const std::string old_board = cause_of(open());
    const std::string new_board = cause_of(Board::open(folder / "new", games, options));
    std::cerr << old_board << "\n" << new_board << "\n";
    return old_board.ends_with("board.sqlite: attempt to write a readonly database") &&
           new_board.ends_with("new: cannot make this folder: Permission denied");
  });
  EXPECT_EQ(status_of(child), 0);
  chmod(folder.c_str(), 0700);
  chmod((folder / database_file).c_str(), 0600);
  EXPECT_THAT(names_on(), ElementsAre("Ada"));
}

TEST_F(SqliteFile, ANewerOrForeignDatabaseIsRefusedUntouched) {
  const auto refusal = [&] {
    const std::string before = bytes_in(folder / database_file);
    const std::string cause = cause_of(open());
    return bytes_in(folder / database_file) == before ? cause : "it was changed";
  };
  join("Ada");
  restart();
  EXPECT_EQ(fs::status(folder / database_file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  raw_sql("PRAGMA user_version = 999");
  EXPECT_THAT(refusal(), HasSubstr("board.sqlite: a newer Tickade is needed"));
  fs::remove(folder / database_file);
  raw_sql("CREATE TABLE recipes (name)");
  EXPECT_THAT(refusal(), HasSubstr("not a Tickade database"));
  write(database_file, std::string(5000, 'x'));
  EXPECT_THAT(refusal(), HasSubstr("not a database"));
}

TEST_F(SqliteFile, AnOlderDatabaseIsMigratedWhollyOrNotAtAll) {
  raw_sql(sqlite_migrations.front());
  raw_sql(
      "PRAGMA user_version = 1; PRAGMA application_id = 0x546B6465; INSERT INTO players VALUES (1, 'Ada', "
      "'ada', 0, 0, 0);"
      "CREATE TRIGGER close_once AFTER DELETE ON days BEGIN SELECT 1; END");
  EXPECT_THAT(cause_of(open()), HasSubstr("close_once already exists"));
  EXPECT_EQ(raw_sql("SELECT era FROM board"), "no such column: era");
  raw_sql("DROP TRIGGER close_once");
  EXPECT_EQ(verdict(sign_up({"Ada"})), "409 name_taken");
}

}  // namespace
}  // namespace tickade::board
