// A board that is upgraded from one version of a game to two.
#include <set>

#include "board/fixture.hpp"
#include "support/two_versions.hpp"

namespace tickade::board {
namespace {

class Upgrade : public BoardTest {
 protected:
  Upgrade() {
    write("schedule.txt", "");
    games = first_version_games();
  }

  void upgrade() {
    restart();
    games = two_version_games();
  }

  api::Receipt finish(const Try& mine, i32 ticks_by_the_bot) {
    const auto run =
        value_of(games.start({mine.game, mine.rules, mine.seed, mine.param, 1, {mine.map_name, mine.map}}));
    InputLog log;
    while (!run->over()) {
      const Masks masks = run->ticks() < ticks_by_the_bot ? run->bots() : Masks{};
      log.append(masks);
      run->step(masks);
    }
    return submit(mine, log);
  }

  api::Record record() { return get<api::Records>("/records").records.at(0); }

  const std::string grid = "..........\n.\n.\n.\n.\n.\n";
};

TEST_F(Upgrade, ADayThatHasBegunKeepsItsRulesAndTheNextGetsTheNewest) {
  const Try mine = start(join("Ada"));
  upgrade();
  EXPECT_EQ(today().rules, 1);
  EXPECT_EQ(finish(mine, 300).ticks, 300);
  now += 48h;
  EXPECT_EQ(today().rules, 2);
  EXPECT_EQ(get<api::DayDetail>(concat("/days/", monday)).rules, 1);
  const std::string replay = ask("GET", concat("/runs/", mine.attempt)).body;
  EXPECT_EQ(value_of(verify_replay(replay, games)).replay.setup.rules, 1);
}

TEST_F(Upgrade, TheRotationDealsTheNewestMapsAndAHostsOwnUnderTheRulesThatTheyName) {
  write("maps/harvest/old.txt", grid);
  write("maps/harvest/new.txt", "rules: 2\n" + grid);
  upgrade();
  std::set<std::pair<std::string, i32>> dealt;
  std::array<i32, 3> highest_param{};
  for (i32 day = 0; day < 40; ++day, now += 24h) {
    const api::Today seen = today();
    dealt.emplace(seen.map, seen.rules);
    highest_param.at(seen.rules) = std::max(highest_param.at(seen.rules), seen.param);
  }
  using testing::Pair;
  EXPECT_THAT(dealt, ElementsAre(Pair("lawn-2", 2), Pair("new", 2), Pair("old", 1), Pair("rows-2", 2),
                                 Pair("wild-2", 2)));
  EXPECT_THAT(highest_param, ElementsAre(0, 2, 5));
}

TEST_F(Upgrade, AScheduleMeansWhatItDidAndCanNameANewMap) {
  write("schedule.txt", "2026-03-02 harvest\n2026-03-03 harvest rows\n2026-03-04 harvest rows-2 - 5\n");
  upgrade();
  for (const auto& [map, rules] : {std::pair{"lawn", 1}, {"rows", 1}, {"rows-2", 2}}) {
    EXPECT_EQ(today().map, map);
    EXPECT_EQ(today().rules, rules);
    now += 24h;
  }
  write("schedule.txt", "2026-03-09 harvest rows - 5\n");
  EXPECT_THAT(
      cause_of(open()),
      HasSubstr(
          "schedule.txt:1: param must be from 0 to 2 in harvest, not '5'; the map 'rows' is for rules 1"));
}

TEST_F(Upgrade, AHostsMapForRulesThatAreTooNewAsksForIt) {
  write("maps/harvest/new.txt", "rules: 2\n" + grid);
  EXPECT_THAT(cause_of(open()), HasSubstr("new.txt:1: a newer Tickade is needed"));
}

TEST_F(Upgrade, ARecordStandsUntilTheNewRulesHaveOne) {
  const std::string ada = join("Ada");
  const i32 high = finish(start(ada), 300).score;
  upgrade();
  now += 24h;
  EXPECT_EQ(std::pair(record().rules, record().entry.score), std::pair(1, high));
  const i32 low = finish(start(ada), 50).score;
  ASSERT_LT(low, high);
  EXPECT_EQ(std::pair(record().rules, record().entry.score), std::pair(2, low));
}

}  // namespace
}  // namespace tickade::board
