// Two versions of one game, as the engine sees them.
#include <gmock/gmock.h>

#include "conformance/checks/checks.hpp"
#include "conformance/verdict.hpp"
#include "engine/replay/link.hpp"
#include "support/two_versions.hpp"

namespace tickade {
namespace {

using conformance::fault_of;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> names_of_maps(const Game& game) {
  std::vector<std::string> names;
  for (const NamedMap& map : game.maps()) names.push_back(map.name);
  return names;
}

class TwoVersions : public testing::Test {
 protected:
  Replay played(const tickade::Setup& setup, std::string_view inputs) const {
    const InputLog log = *InputLog::parse(inputs);
    const auto run = *games.start(setup);
    log.play(*run);
    return Replay::of(setup, log, *run);
  }

  std::string refusal(const tickade::Setup& setup) const {
    const auto run = games.start(setup);
    return run ? "" : run.error().in_file("map");
  }

  static std::string refusal(const std::string& replay, const Registry& registry) {
    const auto verified = verify_replay(replay, registry);
    return verified ? "" : verified.error().in_file("run");
  }

  const Registry games = two_version_games();
  const Game& first = *games.find("harvest", 1);
  const Game& second = *games.find("harvest", 2);
};

TEST_F(TwoVersions, ProgramsKeepTheFirstAndPeopleGetTheNewest) {
  EXPECT_EQ(games.find("harvest"), &first);
  EXPECT_EQ(*games.named("harvest"), &first);
  EXPECT_EQ(&*games.begin(), &first);
  EXPECT_EQ(std::ranges::distance(games), 1);
  EXPECT_THAT(games.newest(), ElementsAre(&second));
  EXPECT_THAT(games.versions("Harvest"), ElementsAre(&first, &second));
}

TEST_F(TwoVersions, EachHasItsOwnMapsAndWords) {
  EXPECT_THAT(names_of_maps(first), ElementsAre("lawn", "rows", "wild"));
  EXPECT_THAT(names_of_maps(second), ElementsAre("lawn-2", "rows-2", "wild-2"));
  EXPECT_THAT(first.words().say("goal", Language::en), HasSubstr("weeds"));
  EXPECT_THAT(second.words().say("goal", Language::en), HasSubstr("nettles"));
}

TEST_F(TwoVersions, EachKeepsItsDefault) {
  EXPECT_EQ(played(first.setup(1), "0*9999").summary.ticks, 300);
  EXPECT_EQ(played(second.setup(1), "0*9999").summary.ticks, 450);
}

TEST_F(TwoVersions, EachKeepsItsLegend) {
  tickade::Setup setup = first.setup(1);
  std::ranges::replace(setup.map.text, 'w', 'n');
  EXPECT_THAT(refusal(setup), HasSubstr("map:3:5: unknown character 'n'"));
  setup.rules = 2;
  setup.map.text += "rules: 2";
  EXPECT_EQ(refusal(setup), "");
}

TEST_F(TwoVersions, EachKeepsItsRangeOfParam) {
  for (const auto& [game, cause] :
       {std::pair{&first, "map: param must be from 0 to 2 in harvest, not 5"}, {&second, ""}}) {
    tickade::Setup setup = game->setup(1);
    setup.param = 5;
    EXPECT_EQ(refusal(setup), cause);
  }
}

TEST_F(TwoVersions, EachKeepsItsRuleThroughAReplayAndALink) {
  for (const auto& [game, x] : {std::pair{&first, 0}, {&second, 9}}) {
    const Replay replay = played(game->setup(1), "4*5");
    EXPECT_EQ(verify_replay(replay.text(), games)->run->inspect()[0].value, x);
    EXPECT_EQ(unpack_replay(pack_replay(replay), games)->replay.setup, replay.setup);
  }
}

TEST_F(TwoVersions, BothPassEveryCheck) {
  for (const Game& game : games.all_versions()) {
    for (const auto& check : conformance::checks) EXPECT_EQ(fault_of(check.run(game)), "") << check.name;
  }
  EXPECT_EQ(fault_of(conformance::check_map_names(games, "harvest")), "");
}

TEST_F(TwoVersions, AnOlderTickadeAsksForANewerOneOnlyForRulesThatItLacks) {
  const Registry older = first_version_games();
  const std::string needs_newer = "a newer Tickade is needed: this one plays harvest up to rules 1, not 2";
  EXPECT_EQ(refusal(played(first.setup(1), "8*50").text(), older), "");
  const Replay replay = played(second.setup(1), "8*50");
  EXPECT_EQ(refusal(replay.text(), older), "run:3: " + needs_newer);
  EXPECT_EQ(unpack_replay(pack_replay(replay), older).error().cause, needs_newer);
  EXPECT_EQ(older.for_map("harvest", "# mine\nrules: 2").error().in_file("map"), "map:2: " + needs_newer);
}

TEST_F(TwoVersions, AReplayWhoseMapNamesOtherRulesIsRefused) {
  Replay replay = played(second.setup(1), "0");
  replay.setup.rules = 1;
  replay.setup.param = 5;  // which rules 1 lack too, but that is not the cause
  EXPECT_EQ(refusal(replay.text(), games), "run:3: the map is for rules 2, but the run is for rules 1");
  replay = played(first.setup(1), "0");
  replay.setup.rules = 2;
  EXPECT_EQ(refusal(replay.text(), games),
            "run:3: the map is for rules 1, as it has no 'rules:' line, but the run is for rules 2");
}

TEST_F(TwoVersions, TheRulesLineIsReadAsPeopleTypeIt) {
  for (const char* line : {"rules: 2", "Rules:2", "  RULES :\t2  # the new ones\r", "# rules: 1\nrules: 2"})
    EXPECT_EQ(*games.for_map("harvest", line), &second) << line;
  for (const auto& [line, cause] :
       {std::pair{"rules: two", "map:1:8: rules must be a whole number from 1 up, not 'two'"},
        {"rules: 0", "map:1:8: rules must be a whole number from 1 up, not '0'"},
        {"rules: 2\nrules: 2", "map:2:1: rules is given twice"}})
    EXPECT_EQ(games.for_map("harvest", line).error().in_file("map"), cause);
  tickade::Setup setup = first.setup(1);
  setup.map.text = "rule: 2";
  EXPECT_THAT(refusal(setup), HasSubstr("did you mean 'rules'?"));
}

constexpr std::string_view lawn = "..........\n.\n.\n.\n.\n.\n";

TEST(SharedCode, HasAVersionForEachNumberThatItsMapsName) {
  const std::string retuned = concat("rules: 2\nseconds: 20\n", lawn);
  const auto files = std::to_array<File>({{"maps/1-old.txt", lawn}, {"maps/2-new.txt", retuned}});
  const Registry games(make_versions<harvest::Harvest>(files));
  ASSERT_EQ(games.all_versions().size(), 2);
  for (const auto& [rules, map] : {std::pair{1, "old"}, {2, "new"}}) {
    const Game& game = *games.find("harvest", rules);
    EXPECT_THAT(names_of_maps(game), ElementsAre(map));
    EXPECT_EQ((*game.start(game.setup(1)))->progress().rules, rules);
  }
}

// Games from outside the project could do this before maps named their rules.
TEST(SharedCode, MayRaiseItsNumberAndKeepItsMaps) {
  const auto files = std::to_array<File>({{"maps/1-old.txt", lawn}});
  const Registry games(make_versions<harvest::Harvest>(files));
  tickade::Setup setup = games.find("harvest")->setup(1);
  EXPECT_EQ((*games.start(setup))->progress().rules, 2);
  setup.rules = 1;
  EXPECT_EQ((*games.start(setup))->progress().rules, 1);
}

TEST(AuthorsMistake, NewCodeWithNoMapOfItsOwnSaysSo) {
  const auto files = std::to_array<File>({{"maps/1-old.txt", lawn}});
  const auto make = make_versions<harvest::v1::Harvest, harvest::Harvest>;
  EXPECT_DEATH(make(files), "harvest has no map with the line 'rules: 2'");
}

TEST(AuthorsMistake, TwoMapsOfOneNameAreCaught) {
  const auto files = std::to_array<File>({{"maps/1-lawn.txt", lawn}, {"maps/2-lawn.txt", "rules: 2"}});
  EXPECT_EQ(
      fault_of(conformance::check_map_names(Registry(make_versions<harvest::Harvest>(files)), "harvest")),
      "harvest has two maps named 'lawn'");
}

}  // namespace
}  // namespace tickade
