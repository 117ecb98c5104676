// What a player sees and hears while the network misbehaves.
#include <map>

#include "netplay/fixture.hpp"
#include "netplay/simulation/simulated_match.hpp"

namespace tickade::simulation {
namespace {

using Rollback = InARoom;

std::string simulation_fault(const Registry& games, const Game& game, u32 seed) {
  const auto played = play_simulated_match(games, game, seed);
  return played ? "" : played.error().cause;
}

u32 matches_a_game() {
  const char* wanted = std::getenv("TICKADE_SIMULATED_MATCHES");
  return wanted != nullptr ? static_cast<u32>(std::stoul(wanted)) : 12;
}

TEST(NetworkSimulation, EveryVersusGameEndsEqualToAStraightRunOnEveryPeer) {
  const Registry games = all_games();
  for (const Game& game : games) {
    for (u32 seed = 0; game.info().kind == Kind::versus && seed < matches_a_game(); ++seed)
      ASSERT_EQ(simulation_fault(games, game, seed), "") << game.id() << ", seed " << seed;
  }
}

TEST(NetworkSimulation, SoDoRacesAndGamesWithFewerSlotsThanPeers) {
  for (u32 seed = 0; seed < 4; ++seed) {
    EXPECT_EQ(simulation_fault(toy_games(), *toy_games().find("snake"), seed), "") << seed;
    EXPECT_EQ(simulation_fault(toy_games(), *toy_games().find("gold-rush"), seed), "") << seed;
  }
}

TEST(NetworkSimulation, CatchesABrokenGame) {
  EXPECT_THAT(simulation_fault(toy_games(), *toy_games().find("forgetful"), 1),
              testing::StartsWith("desync"));
}

TEST_F(Rollback, ADesyncIsReportedToTheServerOnceByEachPeer) {
  join("Bo");
  start({"forgetful"});
  network.run(5 * second);
  EXPECT_THAT(ana.rollback().desync(), testing::Optional(testing::AllOf(testing::Ge(70), testing::Lt(90))));
  EXPECT_EQ(network.desyncs_reported(), 2);
}

TEST_F(Rollback, APressShowsOnTheNextTickAndReachesTheOthersOnThatSameTick) {
  ana.latency.round_trip = 150 * millisecond;
  const Peer& bo = join("Bo", {150 * millisecond});
  start({"gold-rush"});
  network.run(second);

  const i32 before = ana.rollback().tick();
  ana.hands = [] { return button::left; };
  ASSERT_TRUE(network.run_until([&] { return ana.rollback().tick() > before; }));
  EXPECT_EQ(ana.rollback().runs().run(0).progress().held[0], button::left);
  EXPECT_EQ(bo.rollback().runs().run(0).progress().held[0], button::none);

  network.run(200 * millisecond);
  EXPECT_EQ(bo.rollback().runs().run(0).progress().held[0], button::left);
  EXPECT_EQ(live_round().changes().at(0).tick, before + 1);
}

TEST_F(Rollback, ClocksAgreeWithinATickWhateverTheRoundTrip) {
  const Peer& bo = join("Bo", {300 * millisecond, 10 * millisecond});
  start({"gold-rush"});
  network.run(10 * second);
  EXPECT_NEAR(ana.rollback().tick(), 600, 2);
  EXPECT_NEAR(bo.rollback().tick(), 600, 2);
}

TEST_F(Rollback, AnEventIsAnnouncedOnceThoughItsTickIsPlayedAgain) {
  Peer& bo = join("Bo", {250 * millisecond});
  play_well(ana);
  // Button A does nothing in this game, but each change of it is a wrong guess.
  bo.hands = [tick = 0]() mutable { return ++tick % 6 < 3 ? button::a : button::none; };
  start({"gold-rush"});
  wait_for(netplay::phase::podium);
  ASSERT_GT(ana.guest().score, 50);
  EXPECT_EQ(count_of(ana.events) * 10, ana.guest().score + bo.guest().score);
}

TEST_F(Rollback, AHiddenTabFreezesNobodyAndABotStandsInUntilItIsBack) {
  Peer& bo = join("Bo");
  start({"gold-rush"});
  bo.frozen_until = network.now() + 8 * second;
  network.run(7 * second);
  EXPECT_NEAR(ana.rollback().tick(), 7 * 60, 2);
  EXPECT_TRUE(ana.rollback().is_absent(1));
  EXPECT_GT(live_round().runs().score(1), 0);

  network.run(2 * second);
  EXPECT_FALSE(ana.rollback().is_absent(1));
  EXPECT_NEAR(bo.rollback().tick(), 9 * 60, 2);
  EXPECT_FALSE(bo.guest().forfeited);
}

TEST_F(Rollback, ABotsPressesAreHeardBeforeTheirTicksAndNeverTakenBack) {
  ana.latency.round_trip = 60 * millisecond;
  start({"gold-rush"});
  network.run(second);
  std::map<i32, Mask> shown;
  network.run_until(
      [&] {
        const tickade::Run& run = ana.rollback().runs().run(0);
        shown.try_emplace(run.ticks(), run.progress().held[1]);
        return false;
      },
      10 * second);
  network.run(second);

  const InputLog inputs = live_round().runs().replay(0).inputs;
  for (const auto& [tick, mask] : shown)
    ASSERT_EQ(inputs.slice(tick - 1, tick).stretches().at(0).masks[1], mask) << "tick " << tick;
  EXPECT_GT(live_round().runs().run(0).score(1), 0);
}

TEST_F(Rollback, ALongAbsenceForfeitsTheRoundButNotThePlace) {
  Peer& bo = join("Bo");
  start({"gold-rush", "gold-rush"});
  bo.offline_until = network.now() + rooms::forfeit_time + second;
  wait_for(netplay::phase::between);
  EXPECT_TRUE(bo.guest().forfeited);
  EXPECT_GT(bo.guest().score, ana.guest().score);
  EXPECT_EQ(bo.guest().points, 0);
  EXPECT_EQ(ana.guest().points, 300);

  wait_for(netplay::phase::playing);
  EXPECT_EQ(bo.guest().seat, 1);
  EXPECT_FALSE(bo.guest().forfeited);
}

TEST_F(Rollback, ALatePressIsPlayedAtTheFirstUnconfirmedTick) {
  join("Bo");
  start({"gold-rush"});
  network.run(second);
  const i32 pressed_at = ana.rollback().tick() + 1;
  ana.stalled_until = network.now() + 600 * millisecond;
  ana.hands = [] { return button::up; };
  ASSERT_TRUE(network.run_until([&] { return !live_round().changes().empty(); }, second));
  EXPECT_GT(live_round().confirmed().tick, pressed_at);
  EXPECT_EQ(live_round().changes()[0].tick, live_round().confirmed().tick + 1);
  network.run(second);
  EXPECT_EQ(live_round().changes().size(), 1U);
  EXPECT_FALSE(ana.rollback().desync());
}

}  // namespace
}  // namespace tickade::simulation
