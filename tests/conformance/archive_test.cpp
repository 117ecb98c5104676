// Each way of changing a released game is caught by its archive, and for that reason.
#include "conformance/checks/archive.hpp"

#include <gmock/gmock.h>

#include "conformance/verdict.hpp"
#include "engine/game/adapter.hpp"
#include "games/registry.hpp"
#include "games/stars/game.hpp"
#include "support/source_files.hpp"

namespace tickade::conformance {
namespace {

// The released `stars`, open to changes.
class ChangedGame : public testing::Test {
 protected:
  ChangedGame() {
    info.map.settings = settings;
    for (const NamedMap& map : released.maps())
      maps.push_back({concat("maps/0-", map.name, ".txt"), map.text});
  }

  std::string fault(decltype(check_archive) check) const {
    std::vector<File> files;
    for (const auto& [path, text] : maps) files.push_back({path, text});
    return fault_of(check(Game(info, loader, files), source_path("tests/archive")));
  }

  Setting& setting(std::string_view key) { return *std::ranges::find(settings, key, &Setting::key); }

  const Game released = *all_games().find("stars");
  Info info = released.info();
  std::vector<Setting> settings{info.map.settings.begin(), info.map.settings.end()};
  std::vector<NamedMap> maps;
  Game::Loader loader = &RunOf<stars::Stars>::load;
};

const auto gives_another_result =
    testing::ContainsRegex(R"(\.tkr:[0-9]+: the replay states .*, but its inputs give )");

TEST_F(ChangedGame, PassesWhileNothingIsChanged) { EXPECT_EQ(fault(check_archive), ""); }

TEST_F(ChangedGame, ADefaultIsCaughtByNameAndByTheRuns) {
  setting("box_width").standard = 60;
  EXPECT_EQ(fault(check_archive), "stars, rules 1: setting box_width default was '72', and is now '60'");
  EXPECT_THAT(fault(check_archived_runs), gives_another_result);
}

// A host's own map may rely on it all the same.
TEST_F(ChangedGame, ADefaultThatEveryShippedMapOverridesIsCaughtToo) {
  setting("gravity").standard = 0.16_fx;
  EXPECT_EQ(fault(check_archived_runs), "");
  EXPECT_THAT(fault(check_archive), testing::HasSubstr("setting gravity default was '0.15'"));
}

// After a minute, the left button stops working.
struct LameStars : stars::Stars {
  void update(stars::Play& play) {
    if (play.ticks() < 60 * info.hz || !play.held(button::left)) Stars::update(play);
  }
};

TEST_F(ChangedGame, ARuleIsCaughtByTheRuns) {
  loader = &RunOf<LameStars>::load;
  EXPECT_EQ(fault(check_archived_facts), "");
  EXPECT_THAT(fault(check_archive), gives_another_result);
}

TEST_F(ChangedGame, ARangeMayWidenButNotNarrow) {
  ++info.param.range.most;
  EXPECT_EQ(fault(check_archive), "");
  info.param.range.most -= 2;
  EXPECT_THAT(fault(check_archive), testing::HasSubstr("param range was"));
}

TEST_F(ChangedGame, AnEditedOrRemovedMapIsCaught) {
  maps.back().text += "# a remark\n";
  EXPECT_THAT(fault(check_archive), testing::HasSubstr("map comets hash was"));
  maps.pop_back();
  EXPECT_THAT(fault(check_archive), testing::EndsWith("and is now gone"));
}

TEST_F(ChangedGame, ANewMapOrSettingMustBeArchived) {
  maps.push_back({"maps/9-new.txt", ""});
  EXPECT_THAT(fault(check_archive), testing::EndsWith("facts.txt lacks 'map new hash'"));
  maps.pop_back();
  settings.push_back({"lives", Setting::whole, 1, 1, 9, "lives"});
  info.map.settings = settings;
  EXPECT_THAT(fault(check_archive), testing::EndsWith("facts.txt lacks 'setting lives default'"));
}

}  // namespace
}  // namespace tickade::conformance
