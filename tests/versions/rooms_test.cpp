// Rooms whose server and guests are of different releases.
#include <gmock/gmock.h>

#include "conformance/gold_rush.hpp"
#include "netplay/simulation/network.hpp"
#include "support/two_versions.hpp"

namespace tickade::simulation {
namespace {

// The same rules as GoldRush, from a release with a worse bot and a counter for an animation.
struct OlderGoldRush : conformance::GoldRush {
  i32 frames = 0;

  void update(Play& play) {
    ++frames;
    GoldRush::update(play);
  }
  Mask bot(const Play& /*play*/, i32 /*player*/) const { return button::left; }
};

Registry with_game(const Registry& games, Game game, std::string build) {
  std::vector<Game> all(games.all_versions().begin(), games.all_versions().end());
  all.push_back(std::move(game));
  return Registry(std::move(all), std::move(build));
}

class MixedRoom : public testing::Test {
 protected:
  bool plays_to_the_podium(Network& network, Peer& lead, const std::string& game) {
    lead.client.command(netplay::Plan{{game}});
    network.run(second);
    lead.client.command({});
    return network.run_until([&] { return lead.room().phase == netplay::phase::podium; }, 60 * second);
  }

  const Registry newer =
      with_game(two_version_games(), make_game<conformance::GoldRush>(conformance::gold_rush_files), "newer");
  const Registry older =
      with_game(first_version_games(), make_game<OlderGoldRush>(conformance::gold_rush_files), "older");
};

TEST_F(MixedRoom, AnOlderGuestFollowsTheServersBotInAGameThatBothHave) {
  Network network(newer, 1);
  Peer& ana = network.join(older, {"", "Ana"}, {.round_trip = 120 * millisecond});
  ASSERT_TRUE(plays_to_the_podium(network, ana, "gold-rush"));
  const Replay served = network.rooms().find(ana.client.code())->live_round()->runs().replay(0);
  EXPECT_GT(served.summary.scores[1], 0);
  EXPECT_EQ(ana.rollback().runs().replay(0).text(), served.text());
  EXPECT_EQ(network.desyncs_reported(), 0);
}

TEST_F(MixedRoom, AnOlderGuestSitsOutOnlyTheRoundsThatItLacks) {
  Network network(newer, 1);
  Peer& ana = network.join({"", "Ana"});
  const Peer& bo = network.join(older, {ana.client.code(), "Bo"});
  ASSERT_TRUE(plays_to_the_podium(network, ana, "gold-rush"));
  EXPECT_FALSE(bo.client.lacks_round());
  ASSERT_TRUE(plays_to_the_podium(network, ana, "harvest"));
  EXPECT_EQ(ana.room().round->rules, 2);
  network.run(second);
  EXPECT_TRUE(bo.client.lacks_round());
  EXPECT_EQ(bo.guest().points, 0);
  ASSERT_TRUE(plays_to_the_podium(network, ana, "gold-rush"));
  network.run(second);
  EXPECT_FALSE(bo.client.lacks_round());
  EXPECT_GT(bo.guest().points, 0);
}

TEST_F(MixedRoom, ANewerGuestPlaysTheVersionThatTheServerHas) {
  const Registry server = first_version_games();
  Network network(server, 1);
  Peer& ana = network.join(newer, {"", "Ana"});
  EXPECT_TRUE(ana.client.can_plan("harvest"));
  EXPECT_FALSE(ana.client.can_plan("gold-rush"));
  ASSERT_TRUE(plays_to_the_podium(network, ana, "harvest"));
  EXPECT_EQ(ana.rollback().runs().replay(0).setup.rules, 1);
  EXPECT_EQ(network.desyncs_reported(), 0);
}

}  // namespace
}  // namespace tickade::simulation
