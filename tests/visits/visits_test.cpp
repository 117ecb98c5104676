// Whole visits, client and board together. TICKADE_VISITS=10000 plays that many in place of a few hundred.
#include <gmock/gmock.h>

#include "visits/modelled_visit.hpp"

namespace tickade::test {
namespace {

constexpr i32 visits_a_board = 20;

i32 visits_wanted() {
  const char* wanted = std::getenv("TICKADE_VISITS");
  return static_cast<i32>(parse_whole(wanted ? wanted : "").value_or(200));
}

void for_each_visit(i32 visits, VisitPlan plan,
                    const std::function<void(const VisitPlan&, const VisitReport&)>& check) {
  for (i32 seed = 0; seed < visits / visits_a_board; ++seed) {
    TroubledWorld world(seed);
    for (i32 visit = 0; visit < visits_a_board; ++visit) {
      plan.name = concat("Player ", visit);
      const VisitReport report = model_visit(world, plan);
      SCOPED_TRACE(concat("seed ", seed, ", visit ", visit, "\n", report.story));
      check(plan, report);
    }
  }
}

TEST(Visits, EveryHonestRunIsRankedOnceAndNoPlayerIsLost) {
  for_each_visit(visits_wanted(), {}, [](const VisitPlan& plan, const VisitReport& report) {
    ASSERT_EQ(report.signed_in_as, plan.name);
    ASSERT_EQ(report.entries.size(), 1);
    const api::Entry& entry = report.entries.front();
    ASSERT_EQ(entry.rank, 1) << entry.timing;
    ASSERT_EQ(std::tuple(entry.name, entry.finished, entry.ticks), std::tuple(plan.name, true, 60 * 30));
    ASSERT_THAT(report.finished_scores, testing::Contains(entry.score));
  });
}

// Play during an outage cannot be timed, so these visits meet every trouble but the network's.
TEST(Visits, HalfSpeedIsNeverRanked) {
  const VisitPlan slowed{.speed_percent = 50, .network_fails = false};
  for_each_visit(visits_wanted() / 5, slowed, [](const VisitPlan& /*plan*/, const VisitReport& report) {
    ASSERT_EQ(report.entries.size(), 1);
    ASSERT_EQ(std::pair(report.entries.front().rank, report.entries.front().timing),
              std::pair(0, std::string("slow")));
  });
}

}  // namespace
}  // namespace tickade::test
