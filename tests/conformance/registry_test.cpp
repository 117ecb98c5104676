// Every check, on every version of every game. For one game: conformance_test --gtest_filter='*/snake_wrap_*'
#include "games/registry.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <set>

#include <gmock/gmock.h>

#include "conformance/checks/archive.hpp"
#include "conformance/checks/checks.hpp"
#include "conformance/checks/standard.hpp"
#include "conformance/verdict.hpp"
#include "support/source_files.hpp"

namespace tickade::conformance {
namespace {

class Conformance : public testing::TestWithParam<i32> {
 protected:
  Registry games = all_games();
  const Game& game = games.all_versions()[GetParam()];
};

TEST_P(Conformance, PassesEveryCheck) {
  ASSERT_EQ(fault_of(check_facts(game)), "");
  EXPECT_EQ(fault_of(check_map_names(games, game.id())), "");
  for (const Check& check : checks) EXPECT_EQ(fault_of(check.run(game)), "") << check.name;
  if (game.info().kind != Kind::daily || &game != games.newest(game.id())) return;
  for (const Check& check : standard_checks) EXPECT_EQ(fault_of(check.run(game)), "") << check.name;
}

TEST(Standard, FindsWhatTheFirstRulesGotWrong) {
  using testing::HasSubstr;
  const Registry games = all_games();
  EXPECT_THAT(fault_of(check_briefing(*games.find("snake-wrap"))), HasSubstr("`portrait` draws nothing"));
  EXPECT_THAT(fault_of(check_opening(*games.find("snake"))), HasSubstr("a life goes on tick"));
  EXPECT_THAT(fault_of(check_opening(*games.find("blocks"))), HasSubstr("skips the first level"));
  EXPECT_THAT(fault_of(check_aimless(*games.find("snake"))), HasSubstr("aimless pressing lasts under 20 s"));
  EXPECT_THAT(fault_of(check_taps(*games.find("intercept"))), HasSubstr("does more in 150 ms"));
  EXPECT_THAT(fault_of(check_novice(*games.find("stars"))), HasSubstr("novice lasts under 40 s"));
}

TEST_P(Conformance, PlaysAsItsArchiveSays) {
  EXPECT_EQ(fault_of(check_archive(game, source_path("tests/archive"))), "") << archive_advice;
}

TEST(Archive, EveryVersionInItIsStillPlayed) {
  const Registry games = all_games();
  std::set<std::filesystem::path> played;
  for (const Game& game : games.all_versions()) played.insert(archive_folder(game, ""));
  for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/archive")))
    EXPECT_THAT(played, testing::Contains(entry.path().stem()));
}

#ifdef TICKADE_WASM_DIR
std::string output_in_wasm(const std::string& arguments) {
  const std::string command = concat("node '", source_path("tests/conformance/in_wasm.js").string(),
                                     "' '" TICKADE_WASM_DIR "/tick_hashes.wasm' ", arguments);
  FILE* node = popen(command.c_str(), "r");
  if (node == nullptr) throw std::runtime_error("cannot run " + command);
  std::string output;
  for (int byte = 0; (byte = std::fgetc(node)) != EOF;) output += static_cast<char>(byte);
  EXPECT_EQ(pclose(node), 0) << command;
  return output;
}

// GCC builds this test in one preset and Clang in another, so all three compilers agree.
TEST_P(Conformance, HashesAgreeWithWebAssembly) {
  const std::string bytes = output_in_wasm(concat(GetParam()));
  std::vector<u64> hashes(bytes.size() / sizeof(u64));
  ASSERT_FALSE(hashes.empty());
  std::memcpy(hashes.data(), bytes.data(), hashes.size() * sizeof(u64));
  EXPECT_EQ(fault_of(check_hashes(game, hashes)), "");
}

TEST_P(Conformance, ItsArchiveVerifiesInWebAssembly) {
  // A file that is no replay shows that a refusal would be reported.
  const std::string no_replay = source_path("LICENSE");
  std::string files = concat("'", no_replay, "'");
  for (const auto& run : archived_runs(game, source_path("tests/archive")))
    files += concat(" '", run.string(), "'");
  EXPECT_EQ(output_in_wasm("verify " + files), no_replay + "\n");
}
#endif

std::string name_of_version(const testing::TestParamInfo<i32>& place) {
  static const Registry games = all_games();
  std::string name = archive_folder(games.all_versions()[place.param], "");
  std::ranges::replace(name, '-', '_');
  return name;
}

INSTANTIATE_TEST_SUITE_P(Games, Conformance, testing::Range(0, count_of(all_games().all_versions())),
                         name_of_version);

}  // namespace
}  // namespace tickade::conformance
