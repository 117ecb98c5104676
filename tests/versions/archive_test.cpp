// Each way of changing a released game is caught by its archive, and for that reason.
#include "conformance/checks/archive.hpp"

#include <gmock/gmock.h>

#include "conformance/verdict.hpp"
#include "support/temp_home.hpp"
#include "support/two_versions.hpp"

namespace tickade::conformance {
namespace {

// A game that has been archived, and is now open to changes.
class ChangedGame : public testing::Test {
 protected:
  ChangedGame() { complete_archive(game(), archive.path()); }

  Game game() const {
    Info changed = info;
    changed.map.settings = settings;
    std::vector<File> files;
    files.reserve(maps.size());
    for (const auto& [path, text] : maps) files.push_back({path, text});
    return {changed, loader, files};
  }

  std::string fault(decltype(check_archive) check) const { return fault_of(check(game(), archive.path())); }

  static auto gives_another_result() {
    return testing::ContainsRegex(R"(\.tkr:[0-9]+: the replay states .*, but its inputs give )");
  }

  test::TempHome archive;
  Info info = harvest::v1::Harvest::info;
  std::vector<Setting> settings{info.map.settings.begin(), info.map.settings.end()};
  std::vector<NamedMap> maps{{"maps/1-short.txt", "seconds: 8\n..........\n.\n.\n.\n.\n.\n"},
                             {"maps/2-plain.txt", "..........\n.\n.\n.\n.\n.\n"}};
  Game::Loader loader = &RunOf<harvest::v1::Harvest>::load;
};

TEST_F(ChangedGame, PassesWhileNothingIsChanged) {
  EXPECT_EQ(fault(check_archive), "");
  EXPECT_THAT(complete_archive(game(), archive.path()), testing::IsEmpty());
}

TEST_F(ChangedGame, ADefaultIsCaughtByNameAndByTheRuns) {
  settings[0].standard = 9;
  EXPECT_EQ(fault(check_archive), "harvest, rules 1: setting seconds default was '10', and is now '9'");
  EXPECT_THAT(fault(check_archived_runs), gives_another_result());
}

// After five seconds, the left button stops the game.
struct LameHarvest : harvest::v1::Harvest {
  void update(Play& play) {
    if (play.ticks() < 5 * info.hz || !play.held(button::left)) Harvest::update(play);
  }
};

TEST_F(ChangedGame, ARuleIsCaughtByTheRuns) {
  loader = &RunOf<LameHarvest>::load;
  EXPECT_EQ(fault(check_archived_facts), "");
  EXPECT_THAT(fault(check_archive), gives_another_result());
}

TEST_F(ChangedGame, ARangeMayWidenButNotNarrow) {
  ++info.param.range.most;
  EXPECT_EQ(fault(check_archive), "");
  info.param.range.most -= 2;
  EXPECT_THAT(fault(check_archive), testing::HasSubstr("param range was"));
}

TEST_F(ChangedGame, AnEditedOrRemovedMapIsCaught) {
  maps.back().text += "# a remark\n";
  EXPECT_THAT(fault(check_archive), testing::HasSubstr("map plain hash was"));
  maps.pop_back();
  EXPECT_THAT(fault(check_archive), testing::EndsWith("and is now gone"));
}

TEST_F(ChangedGame, ANewMapIsNoticed) {
  EXPECT_EQ(fault(check_no_new_maps), "");
  maps.push_back({"maps/9-new.txt", ""});
  EXPECT_THAT(fault(check_archive), testing::EndsWith("facts.txt lacks 'map new hash'"));
  EXPECT_THAT(fault(check_no_new_maps), testing::HasSubstr("the new map 'new' is for the old rules 1"));
}

TEST_F(ChangedGame, ANewSettingIsAddedToTheFacts) {
  settings.push_back({"lives", Setting::whole, 1, 1, 9, "lives"});
  EXPECT_THAT(fault(check_archive), testing::EndsWith("facts.txt lacks 'setting lives default'"));
  EXPECT_THAT(complete_archive(game(), archive.path()), testing::SizeIs(1));
  EXPECT_EQ(fault(check_archive), "");
}

}  // namespace
}  // namespace tickade::conformance
