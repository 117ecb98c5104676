#include "conformance/checks/checks.hpp"

#include <gtest/gtest.h>

#include "engine/replay/replay.hpp"
#include "games/registry.hpp"
#include "support/source_files.hpp"

namespace tickade::conformance {
namespace {

class OneGame : public testing::Test {
 protected:
  void SetUp() override {
    const auto facts = check_facts(game);
    if (!facts) FAIL() << facts.error().cause;
  }

  Registry games = all_games();
  const Game& game = *games.find(TICKADE_CHECK);
};

TEST_F(OneGame, Conforms) {
  for (const Check& check : checks) {
    if (const auto checked = check.run(game); !checked)
      ADD_FAILURE() << check.name << ": " << checked.error().cause;
  }
}

TEST_F(OneGame, PlaysAsItsArchiveSays) {
  const auto file = source_path(concat("tests/archive/", game.id(), "-", game.info().rules, ".tkr"));
  if (!exists(file)) {
    const tickade::Setup setup = game.setup(1);
    const auto run = *game.start(setup);
    InputLog log;
    for (; !run->over(); run->step(run->bots())) log.append(run->bots());
    std::ofstream(file) << Replay::of(setup, log, *run).text();
    std::printf("Recorded %s\n", file.c_str());
  }
  if (const auto checked = check_archive(game, file.parent_path()); !checked)
    FAIL() << checked.error().cause
           << "\nIf nobody has replays of these rules yet, delete that file instead.";
}

}  // namespace
}  // namespace tickade::conformance
