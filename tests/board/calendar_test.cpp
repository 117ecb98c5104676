#include <deque>
#include <set>

#include "board/fixture.hpp"
#include "engine/game/adapter.hpp"
#include "games/snake/v1/game.hpp"

namespace tickade::board {
namespace {

// Snake under many names, on maps so small that its bot is soon done.
Registry toy_games(i32 daily, i32 rules = 1) {
  static constexpr auto ids = std::to_array<std::string_view>({"duel", "a", "b", "c", "d", "e", "f"});
  static constexpr std::string_view room = "....\n..p.\n....\n....\n";
  static constexpr auto files = std::to_array<File>({{"maps/1-one.txt", room}, {"maps/2-two.txt", room}});
  static std::deque<Info> infos;
  std::vector<Game> games;
  for (i32 index = 0; index <= daily; ++index) {
    Info& info = infos.emplace_back(snake::v1::Snake::info);
    info.id = ids.at(index);
    info.kind = index == 0 ? Kind::versus : Kind::daily;
    info.rules = rules;
    games.emplace_back(info, &RunOf<snake::v1::Snake>::load, files);
  }
  return Registry(games);
}

class Days : public BoardTest {
 protected:
  Days() { write("schedule.txt", ""); }

  std::vector<api::Today> visit(i32 days, i32 stride = 1) {
    std::vector<api::Today> seen;
    for (; days > 0; --days, now += stride * 24h) seen.push_back(today());
    return seen;
  }

  static std::set<std::string> games_in(std::span<const api::Today> days) {
    std::set<std::string> ids;
    for (const api::Today& day : days) ids.insert(day.game);
    return ids;
  }
};

TEST_F(Days, RotationShowsEveryDailyGameBeforeRepeatingOneAndNoneTwiceRunning) {
  games = toy_games(5);
  options.songs = {"march", "waltz"};
  const std::vector<api::Today> days = visit(100);
  std::set<std::string> songs;
  std::set<i32> params;
  std::map<std::string, std::string> last_map;
  for (std::size_t index = 0; index < days.size(); ++index) {
    const api::Today& day = days[index];
    if (index % 5 == 0) {
      EXPECT_THAT(games_in(std::span(days).subspan(index, 5)), ElementsAre("a", "b", "c", "d", "e"));
    }
    EXPECT_TRUE(index == 0 || day.game != days[index - 1].game);
    EXPECT_NE(std::exchange(last_map[day.game], day.map), day.map);
    songs.insert(day.song);
    params.insert(day.param);
  }
  EXPECT_THAT(songs, ElementsAre("march", "waltz"));
  EXPECT_GT(params.size(), 6);
}

TEST_F(Days, SomeoneWhoComesWeeklyStillSeesEveryGame) {
  games = toy_games(6);
  EXPECT_EQ(games_in(visit(6, 7)).size(), 6);
}

TEST_F(Days, RotationKeepsClearOfTheScheduledDaysAroundIt) {
  games = toy_games(2);
  write("schedule.txt", "2026-03-03 a\n");
  const std::vector<api::Today> days = visit(3);
  EXPECT_EQ(days[0].game + days[1].game + days[2].game, "bab");
}

TEST_F(Days, AScheduleCannotBookAVersusGame) {
  games = toy_games(1);
  write("schedule.txt", "2026-03-03 duel\n");
  EXPECT_THAT(cause_of(open()), HasSubstr("schedule.txt:1: duel is not a game for one player"));
}

TEST_F(Days, DaysOf23And25HoursSkipAndRepeatNothing) {
  games = toy_games(1);
  // Santiago changes its clocks at midnight, so that one midnight never comes and one hour of Saturday
  // repeats.
  for (const auto& [zone, first, hours] : {std::tuple{"Europe/Madrid", "2026-03-28", 23},
                                           {"America/Santiago", "2026-04-03", 25},
                                           {"America/Santiago", "2026-09-05", 23},
                                           {"Europe/Madrid", "2026-10-24", 25}}) {
    configure(concat("timezone = '", zone, "'"));
    std::map<Day, i32> hours_in;
    Day latest;
    for (now = utc(first, 12h); now < utc(first, 72h); now += 1h) {
      const api::Today day = today();
      ASSERT_GE(day.day, std::exchange(latest, day.day));
      ++hours_in[day.day];
    }
    EXPECT_EQ(hours_in[day_of(first) + 1], hours) << zone << first;
  }
}

TEST_F(Days, TheBoardNamesTheDayAndCountsDownToItsEnd) {
  games = toy_games(1);
  options.timezone = "Asia/Tokyo";
  now = utc(monday, 15h - 1ms);
  EXPECT_EQ(today().day.text(), monday);
  EXPECT_EQ(today().closes_at, "2026-03-02T15:00:00Z");
  EXPECT_EQ(today().seconds_left, 1);
  now += 1ms;
  EXPECT_EQ(today().day.text(), "2026-03-03");
  EXPECT_EQ(today().seconds_left, 24 * 60 * 60);

  configure("timezone = 'America/Lima'");
  EXPECT_EQ(today().day.text(), "2026-03-03") << "a move west must not bring back a day that has ended";
}

TEST_F(Days, WithNoZoneGivenItIsTheMachines) {
  options.timezone = "";
  games = toy_games(1);
  std::filesystem::create_symlink("/usr/share/zoneinfo/Asia/Tokyo", folder / "localtime");
  for (const std::string& form :
       {std::string(":Asia/Tokyo"), std::string("JST-9"), std::string("<+09>-9"),
        std::string(":/usr/share/zoneinfo/Asia/Tokyo"), ":" + (folder / "localtime").string()}) {
    setenv("TZ", form.c_str(), 1);
    restart();
    EXPECT_EQ(board().settings().zone.end_of(day_of(monday)), utc(monday, 15h)) << form;
  }
  setenv("TZ", "NST3:30", 1);
  restart();
  EXPECT_EQ(board().settings().zone.name(), "UTC-03:30");
  EXPECT_EQ(board().settings().zone.day_at(utc(monday, 3h)).text(), "2026-03-01");

  setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3", 1);
  EXPECT_FALSE(open()) << "rules for summer time are not read, and so must not be ignored";
  setenv("TZ", "Asia/Tokio", 1);
  EXPECT_THAT(cause_of(open()), HasSubstr("TZ is 'Asia/Tokio', which names no time zone"));
  configure("timezone = 'UTC'");
  EXPECT_EQ(cause_of(open()), "no error");
  unsetenv("TZ");
}

TEST_F(Days, ADayThatHasBegunOutlivesEditsAndUpgrades) {
  games = toy_games(2);
  write("maps/mine.txt", ".....\n..p..\n.....\n.....\n");
  write("schedule.txt", "2026-03-02 a mine - 0\n");
  const std::string before = ask("GET", "/today").body;
  const Try early = start(join("Ada"));

  write("maps/mine.txt", "......\n...p..\n......\n......\n");
  write("schedule.txt", "2026-03-02 b two - 3\n2026-03-03 a mine\n");
  games = toy_games(4, 2);
  configure("tries = 3");
  EXPECT_EQ(ask("GET", "/today").body, before);
  const Try late = start(join("Bo"));
  EXPECT_EQ(std::tie(late.seed, late.map, late.rules), std::tie(early.seed, early.map, early.rules));

  now += 24h;
  EXPECT_THAT(today().map_text, HasSubstr("...p.."));
  EXPECT_EQ(std::pair(today().rules, today().tries), std::pair(2, 3));
}

TEST_F(BoardTest, SeedsDifferByDayAndByBoardButNotByPlayer) {
  options.secret = "";
  const std::string ada = join("Ada");
  const u32 seed = start(ada).seed;
  EXPECT_EQ(start(join("Bo")).seed, seed);
  now += 24h;
  EXPECT_NE(start(ada).seed, seed);

  use_new_database();
  now -= 24h;
  EXPECT_NE(start(join("Ada")).seed, seed);
}

TEST_F(BoardTest, NoRouteTellsTheSeedBeforeTheDayClosesNorAnythingOfTomorrow) {
  const Try mine = start(join("Ada"));
  submit(mine, mine.bot_log(100));
  const std::string bo = join("Bo");
  for (const auto* path :
       {"/today", "/boards/today", "/days", "/days/today", "/weeks/today", "/records", "/runs/1"}) {
    EXPECT_THAT(ask("GET", path, bo).body, Not(HasSubstr(concat(mine.seed)))) << path;
  }
  EXPECT_EQ(verdict(ask("GET", "/days/2026-03-03")), "404 not_found");
  EXPECT_EQ(get<api::Standings>("/boards/2026-03-03").game, "");
  EXPECT_EQ(verdict(ask("POST", "/attempts", bo, R"({"day": "2026-03-03"})")), "409 day_changed");

  now = utc(monday, 25h - 1ms);
  EXPECT_FALSE(get<api::DayDetail>("/days/2026-03-02").seed);
  now += 1ms;
  EXPECT_EQ(get<api::DayDetail>("/days/2026-03-02").seed, mine.seed);
}

TEST_F(BoardTest, ParIsWhatTheBotScoresOnTheDaysSeed) {
  const i32 score = play(join("Ada"), limits::run_ticks).score;
  EXPECT_GT(score, 100);
  EXPECT_EQ(get<api::Standings>("/boards/2026-03-02").par, score);
}

}  // namespace
}  // namespace tickade::board
