// The database under several writers, crashes, and disks that will not take a write.
#include <csignal>
#include <thread>

#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "board/fixture.hpp"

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

class Storage : public BoardTest {
 protected:
  // Behind the board's back. Gives the error, if any.
  std::string sql(const char* statement) const {
    sqlite3* connection = nullptr;
    sqlite3_open((folder / database_file).c_str(), &connection);
    std::string error = sqlite3_exec(connection, statement, nullptr, nullptr, nullptr) == SQLITE_OK
                            ? ""
                            : sqlite3_errmsg(connection);
    sqlite3_close(connection);
    return error;
  }

  // A connection must not cross a fork, so the board is closed first.
  pid_t spawn(const std::function<bool()>& work) {
    restart();
    const pid_t child = fork();
    if (child != 0) return child;
    try {
      _exit(work() ? 0 : 1);
    } catch (const std::exception& error) {
      std::cerr << error.what() << "\n";
      _exit(2);
    }
  }

  static i32 status_of(pid_t child) {
    i32 status = -1;
    waitpid(child, &status, 0);
    return status;
  }

  rlim_t log_size() const { return fs::file_size(folder / concat(database_file, "-wal")); }
};

TEST_F(Storage, AFullDiskIsReportedLosesNothingAndMendsWithoutARestart) {
  play(join("Bo"), 10);
  const Try mine = start(join("Ada"));
  const InputLog log = mine.bot_log(600);
  now += 20s;
  send(mine, {0, log.slice(0, 100).text()});
  {
    const FileSizeLimit full(log_size() + 100);
    // The run in memory plays this piece, which the disk then refuses.
    const auto replies = board().handle_all(
        std::array{api::Request{"PUT", "/attempts/2", mine.token, R"({"from": 100, "inputs": "1 4 2 8"})"},
                   api::Request{"GET", "/today", mine.token}},
        now);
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

TEST_F(Storage, PastBoardsStayReadableWhenANewDayCannotBeStored) {
  play(join("Ada"), 10);
  now += 48h;
  const FileSizeLimit full(log_size());
  EXPECT_EQ(verdict(ask("GET", "/today")), "503 unavailable");
  EXPECT_THAT(names_on("/boards/2026-03-02"), ElementsAre("Ada"));
}

TEST_F(Storage, AMigrationThatIsCutShortLeavesNoHalfSchema) {
  {
    const FileSizeLimit full(40'000);
    EXPECT_THAT(cause_of(open()), HasSubstr("board.sqlite: disk I/O error"));
  }
  EXPECT_EQ(sql("SELECT * FROM board"), "no such table: board");
  EXPECT_EQ(play(join("Ada"), 10).rank, 1);
}

TEST_F(Storage, AnUnwritableFolderIsReportedAndLosesNothing) {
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

TEST_F(Storage, ANewerOrForeignDatabaseIsRefusedUntouched) {
  const auto refusal = [&] {
    const std::string before = bytes_in(folder / database_file);
    const std::string cause = cause_of(open());
    return bytes_in(folder / database_file) == before ? cause : "it was changed";
  };
  join("Ada");
  restart();
  EXPECT_EQ(fs::status(folder / database_file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  sql("PRAGMA user_version = 999");
  EXPECT_THAT(refusal(), HasSubstr("board.sqlite: a newer Tickade is needed"));
  fs::remove(folder / database_file);
  sql("CREATE TABLE recipes (name)");
  EXPECT_THAT(refusal(), HasSubstr("not a Tickade database"));
  write(database_file, std::string(5000, 'x'));
  EXPECT_THAT(refusal(), HasSubstr("not a database"));
}

TEST_F(Storage, TheDatabaseItselfEnforcesTheTries) {
  configure("tries = 2");
  const Try mine = start(join("Ada"));
  const auto insert = [&](i32 number) {
    return sql(
        concat(
            "INSERT INTO attempts (day, player, number, front_end, device, started_at, heard_at, scored_at)"
            " VALUES (",
            mine.day.number, ", 1, ", number, ", '', '', 0, 0, 0)")
            .c_str());
  };
  EXPECT_THAT(insert(2), HasSubstr("UNIQUE")) << "beside an open one";
  send(mine, {.final = true});
  EXPECT_THAT(insert(1), HasSubstr("UNIQUE"));
  EXPECT_EQ(insert(3), "no tries are left");
  EXPECT_EQ(insert(2), "");
}

TEST_F(Storage, ProcessesThatStartTogetherMakeOneBoard) {
  std::vector<pid_t> children(6);
  std::ranges::generate(children, [&, index = 0]() mutable {
    return spawn([&, name = concat("p", ++index)] { return play(join(name), 300).state == "finished"; });
  });
  for (const pid_t child : children) EXPECT_EQ(status_of(child), 0);
  const auto entries = get<api::Standings>("/boards/today").entries;
  ASSERT_EQ(entries.size(), 6);
  EXPECT_EQ(entries.front().score, entries.back().score);
}

TEST_F(Storage, DevicesThatStartAtOnceGetOneAttempt) {
  const api::Request request{"POST", "/attempts", join("Ada")};
  const auto other = value_of(open());
  std::array<std::string, 8> verdicts;
  {
    std::vector<std::jthread> devices;
    for (std::string& own : verdicts) {
      Board& asked = devices.size() % 2 == 0 ? board() : *other;
      devices.emplace_back([&] { own = verdict(asked.handle(request, now)); });
    }
  }
  EXPECT_EQ(std::ranges::count(verdicts, "201"), 1);
  EXPECT_EQ(std::ranges::count(verdicts, "200"), 7);
}

TEST_F(Storage, WhatWasAcknowledgedSurvivesAKill) {
  const Try mine = start(join("Ada"));
  const pid_t child = spawn([&] { return send(mine, {0, "0*5 1"}).ticks == 6 && raise(SIGKILL) == 0; });
  EXPECT_EQ(status_of(child), SIGKILL);
  EXPECT_EQ(start(mine.token).inputs, "0*5 1");
}

TEST_F(Storage, ARefusalOrADamagedLogSpoilsNothingElseInItsGroup) {
  const Try mine = start(join("Ada"));
  send(mine, {0, "0*5"});
  sql("UPDATE pieces SET inputs = 'junk'");
  const api::Request bo{"POST", "/players", "", R"({"name": "Bo"})"};
  std::vector<std::string> verdicts;
  for (const api::Reply& reply :
       board().handle_all(std::array{bo, bo, api::Request{"POST", "/attempts", mine.token}}, now)) {
    verdicts.push_back(verdict(reply));
  }
  EXPECT_THAT(verdicts, ElementsAre("201", "409 name_taken", "500 internal"));
  restart();
  EXPECT_EQ(value_of(admin().players()).size(), 2);
  EXPECT_EQ(today(mine.token).you->best->resumes, 0);
}

TEST_F(Storage, ADamagedLogKeepsNobodyFromFinishingAndNoDayFromClosing) {
  const Try mine = start(join("Ada"));
  now += 100s;
  send(mine, {0, mine.bot_log(3000).text()});
  sql("UPDATE pieces SET inputs = 'junk'");
  EXPECT_EQ(play(join("Bo"), 2000).rank, 2);
  now += 48h;
  EXPECT_TRUE(get<api::Standings>("/boards/2026-03-02").closed);
}

}  // namespace
}  // namespace tickade::board
