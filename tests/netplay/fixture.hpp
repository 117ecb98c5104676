// A room on a simulated network, with toy games whose every move can be foretold.
#pragma once

#include <gmock/gmock.h>

#include "conformance/gold_rush.hpp"
#include "engine/game/adapter.hpp"
#include "games/registry.hpp"
#include "netplay/simulation/network.hpp"

namespace tickade::simulation {

// Its state depends on how often it has been played, which only a rollback shows.
struct Forgetful : conformance::GoldRush {
  static constexpr Info info{.id = "forgetful", .kind = Kind::versus, .players = {2, 2}};

  void update(Play& play) {
    static i32 calls = 0;
    if (play.ticks() == 70) coin.x = ++calls % 100;
    GoldRush::update(play);
  }
};

inline const Registry& toy_games() {
  static const Registry games(
      {make_game<conformance::GoldRush>(conformance::gold_rush_files),
       make_game<Forgetful>(conformance::gold_rush_files), *all_games().find("snake")},
      "toys");
  return games;
}

class InARoom : public testing::Test {
 protected:
  Peer& join(std::string name, Latency latency = {}) {
    return network.join({ana.client.code(), std::move(name)}, latency);
  }

  // Returns as the first tick comes due.
  void start(std::vector<std::string> games) {
    ana.client.command(netplay::Plan{std::move(games)});
    ana.client.command({});
    wait_for(netplay::phase::playing);
    network.run(ana.room().round->starts_at - network.now());
  }

  void wait_for(std::string_view phase) {
    ASSERT_TRUE(network.run_until([&] { return ana.room().phase == phase; }, 300 * second)) << phase;
    network.run(200 * millisecond);
  }

  static void play_well(Peer& peer) {
    peer.hands = [&peer] {
      const netplay::RoundRuns& runs = peer.rollback().runs();
      const auto [table, slot] = runs.place_of(peer.rollback().own_seat());
      return runs.run(table).bot(slot);
    };
  }

  const rooms::LiveRound& live_round() { return *network.rooms().find(ana.client.code())->live_round(); }

  Network network{toy_games(), 1};
  Peer& ana = network.join({"", "Ana"});
};

}  // namespace tickade::simulation
