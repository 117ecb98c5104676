// The real calendar, over the real games and their maps.
#include <set>

#include "board/calendar/calendar.hpp"
#include "board/fixture.hpp"

namespace tickade::board {
namespace {

class Rotation : public BoardTest {
 protected:
  Rotation() { write("schedule.txt", ""); }

  // Each day is begun without its par, which would take most of the time.
  std::vector<Challenge> first_days(i32 count) {
    const Folder files = value_of(read_folder(folder, games, options));
    Store store(open_sqlite(folder / database_file));
    store.offer_secret(options.secret);
    Calendar calendar(games, files, store);
    std::vector<Challenge> days;
    store.transaction(Scope::board, [&] {
      for (i32 offset = 0; offset < count; ++offset) {
        store.begin_day(days.emplace_back(calendar.plan(day_of(monday) + offset)));
      }
    });
    return days;
  }
};

TEST_F(Rotation, EveryDayOfAYearStartsAndItsBotScoresWithinAMinute) {
  for (const Challenge& day : first_days(366)) {
    const auto& setup = day.setup;
    SCOPED_TRACE(concat(day.day.text(), ": ", setup.game, " --map ", setup.map.name, " --param ", setup.param,
                        " --seed ", setup.seed));
    const auto started = games.start(setup);
    ASSERT_EQ(cause_of(started), "no error");
    auto& run = **started;
    while (run.score() <= 0 && !run.over() && run.ticks() < 60 * run.info().hz) run.step(run.bots());
    EXPECT_GT(run.score(), 0);
  }
}

TEST_F(Rotation, EachRoundOfThirtyDaysHasThirtyGames) {
  constexpr i32 round_days = 30;
  const std::vector<Challenge> days = first_days(3 * round_days);
  for (i32 first = 0; first < count_of(days); first += round_days) {
    std::set<std::string> ids;
    for (const Challenge& day : std::span(days).subspan(first, round_days)) ids.insert(day.setup.game);
    EXPECT_EQ(count_of(ids), round_days) << "from day " << first;
  }
}

}  // namespace
}  // namespace tickade::board
