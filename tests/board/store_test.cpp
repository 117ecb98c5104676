// The database under several writers, and crashes.
#include <csignal>
#include <latch>
#include <thread>

#include "board/children.hpp"

namespace tickade::board {
namespace {

TEST_F(Storage, TheDatabaseItselfEnforcesTheTries) {
  configure("tries = 2");
  const Try mine = start(join("Ada"));
  const auto insert = [&](i32 number) {
    return sql(concat(
        "INSERT INTO attempts (day, player, number, front_end, device, started_at, heard_at, scored_at)"
        " VALUES (",
        mine.day.number, ", 1, ", number, ", '', '', 0, 0, 0)"));
  };
  EXPECT_THAT(insert(2), testing::ContainsRegex("UNIQUE|unique")) << "beside an open one";
  send(mine, {.final = true});
  EXPECT_THAT(insert(1), testing::ContainsRegex("UNIQUE|unique"));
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

class Race : public BoardTest {
 protected:
  // Each through a board of its own, all at the same moment.
  std::vector<std::string> verdicts_of(const std::vector<api::Request>& requests) {
    while (boards_.size() < requests.size()) boards_.push_back(value_of(open()));
    std::vector<std::string> verdicts(requests.size());
    std::latch ready(count_of(requests));
    std::vector<std::jthread> threads(requests.size());
    for (std::size_t index = 0; index < requests.size(); ++index) {
      threads[index] = std::jthread([&, index] {
        ready.arrive_and_wait();
        verdicts[index] = verdict(boards_[index]->handle(requests[index], now));
      });
    }
    threads.clear();
    std::ranges::sort(verdicts);
    return verdicts;
  }

 private:
  std::vector<std::unique_ptr<Board>> boards_;
};

TEST_F(Race, OneWinsANameACodeOrAPlaceInALog) {
  for (i32 round = 0; round < 10; ++round) {
    const api::Request naming{"POST", "/players", "", api::to_json(api::Naming{concat("same", round)})};
    EXPECT_THAT(verdicts_of({naming, naming}), ElementsAre("201", "409 name_taken"));
    const auto joining = [](const Json& body) { return api::Request{"POST", "/players", "", body.text()}; };
    EXPECT_THAT(verdicts_of({joining(Json::object({{"name", concat("Ada", round)}})),
                             joining(Json::object({{"name", concat("\u0410da", round)}}))}),
                ElementsAre("201", "409 name_taken"));
    const api::Request keyed =
        joining(Json::object({{"name", concat("keyed", round)}, {"key", concat("sixteen letters ", round)}}));
    EXPECT_THAT(verdicts_of({keyed, keyed}), ElementsAre("200", "201"));

    const std::string token = join(concat("p", round));
    const api::Request linking{"POST", "/devices", "", ask("POST", "/me/link", token).body};
    EXPECT_THAT(verdicts_of({linking, linking}), ElementsAre("201", "403 bad_code"));

    const std::string path = concat("/attempts/", start(token).attempt);
    EXPECT_THAT(verdicts_of({{"PUT", path, token, R"({"from": 0, "inputs": "1*3"})"},
                             {"PUT", path, token, R"({"from": 0, "inputs": "2*4"})"}}),
                ElementsAre("200", "409 log_conflict"));
  }
  EXPECT_EQ(today().entries, 10);
}

TEST_F(Race, ADayClosesOnceAndStaysClosed) {
  send(start(join("Ada")), {0, "0*5"});
  now += 48h;
  EXPECT_THAT(verdicts_of(std::vector<api::Request>(4, {"GET", "/today"})), testing::Each("200"));
  const auto closed = get<api::Standings>("/boards/2026-03-02");
  EXPECT_TRUE(closed.closed && closed.total == 1 && closed.entries.at(0).finished);
  EXPECT_EQ(sql("UPDATE days SET closed = 1"), "the day is already closed");
  EXPECT_EQ(sql("UPDATE days SET closed = 0"), "the day is already closed");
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
  for (const api::Reply& reply : ask_together({bo, bo, {"POST", "/attempts", mine.token}})) {
    verdicts.push_back(verdict(reply));
  }
  EXPECT_THAT(verdicts, ElementsAre("201", "409 name_taken", "409 no_tries_left"));
  restart();
  EXPECT_EQ(value_of(admin().players()).size(), 2);
  EXPECT_EQ(today(mine.token).you->best->resumes, 0);
  EXPECT_EQ(value_of(admin().log()).at(0).summary,
            "set aside run 1, by Ada on 2026-03-02, since its log is damaged");
  EXPECT_THAT(put(mine, {5, "0"}).body, HasSubstr("the host can give you another"));
  EXPECT_THAT(get<api::Export>("/me/export", mine.token).runs.at(0).replay, IsEmpty());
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
