// Every check, on every game in the registry. For one game: conformance_test --gtest_filter='*/snake_wrap'
#include "games/registry.hpp"

#include <algorithm>
#include <cstdio>

#include <gtest/gtest.h>

#include "conformance/checks/checks.hpp"
#include "conformance/verdict.hpp"
#include "support/source_files.hpp"

namespace tickade::conformance {
namespace {

class Conformance : public testing::TestWithParam<i32> {
 protected:
  Registry games = all_games();
  const Game& game = games.begin()[GetParam()];
};

TEST_P(Conformance, PassesEveryCheck) {
  ASSERT_EQ(fault_of(check_facts(game)), "");
  for (const Check& check : checks) EXPECT_EQ(fault_of(check.run(game)), "") << check.name;
}

TEST_P(Conformance, ItsArchiveVerifies) {
  EXPECT_EQ(fault_of(check_archive(game, source_path("tests/archive"))), "");
}

// GCC builds this test in one preset and Clang in another, so all three compilers agree.
TEST_P(Conformance, HashesAgreeWithWebAssembly) {
#ifdef TICKADE_WASM_DIR
  const std::string command = concat("node '", source_path("tests/conformance/tick_hashes.js").string(),
                                     "' '" TICKADE_WASM_DIR "/tick_hashes.wasm' ", GetParam());
  FILE* node = popen(command.c_str(), "r");
  ASSERT_NE(node, nullptr);
  std::vector<u64> hashes;
  for (u64 hash = 0; std::fread(&hash, sizeof hash, 1, node) == 1;) hashes.push_back(hash);
  ASSERT_EQ(pclose(node), 0) << command;
  EXPECT_EQ(fault_of(check_hashes(game, hashes)), "");
#else
  GTEST_SKIP() << "TICKADE_WEB is off";
#endif
}

std::string name_of_game(const testing::TestParamInfo<i32>& place) {
  std::string name(all_games().begin()[place.param].id());
  std::ranges::replace(name, '-', '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Games, Conformance,
                         testing::Range(0, static_cast<i32>(std::ranges::distance(all_games()))),
                         name_of_game);

}  // namespace
}  // namespace tickade::conformance
