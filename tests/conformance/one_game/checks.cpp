#include "conformance/checks/checks.hpp"

#include <gtest/gtest.h>

#include "conformance/checks/archive.hpp"
#include "conformance/checks/standard.hpp"
#include "conformance/verdict.hpp"
#include "games/registry.hpp"
#include "support/source_files.hpp"

namespace tickade::conformance {
namespace {

class OneGame : public testing::Test {
 protected:
  void SetUp() override {
    for (const Game* version : versions) ASSERT_EQ(fault_of(check_facts(*version)), "");
    ASSERT_EQ(fault_of(check_map_names(games, TICKADE_CHECK)), "");
  }

  Registry games = all_games();
  std::vector<const Game*> versions = games.versions(TICKADE_CHECK);
};

TEST_F(OneGame, Conforms) {
  for (const Game* version : versions) {
    for (const Check& check : checks) {
      if (const auto checked = check.run(*version); !checked)
        ADD_FAILURE() << check.name << ": " << checked.error().cause;
    }
  }
}

TEST_F(OneGame, IsFairToPeople) {
  if (versions.back()->info().kind != Kind::daily) GTEST_SKIP() << "The standard is for daily games.";
  for (const Check& check : standard_checks)
    EXPECT_EQ(fault_of(check.run(*versions.back())), "") << check.name;
}

TEST_F(OneGame, PlaysAsItsArchiveSays) {
  const auto archive = source_path("tests/archive");
  for (const Game* old : std::span(versions).first(versions.size() - 1))
    ASSERT_EQ(fault_of(check_no_new_maps(*old, archive)), "");
  for (const Game* version : versions) {
    for (const auto& file : complete_archive(*version, archive)) std::printf("Recorded %s\n", file.c_str());
    if (const auto checked = check_archive(*version, archive); !checked)
      ADD_FAILURE() << checked.error().cause << "\n" << archive_advice;
  }
}

}  // namespace
}  // namespace tickade::conformance
