#include "netplay/simulation/simulated_match.hpp"

#include "engine/base/text.hpp"
#include "netplay/simulation/network.hpp"

namespace tickade::simulation {
namespace {

constexpr Micros longest_round = (netplay::race_seconds + 30) * second;

// The bot's buttons, with a person's slips, which also keep the round short.
void give_hands(Peer& peer, Rng& rng) {
  peer.hands = [&peer, &rng, mask = button::none]() mutable {
    const netplay::RoundRuns& runs = peer.rollback().runs();
    const auto [table, slot] = runs.place_of(peer.rollback().own_seat());
    if (rng.one_in(4) && !runs.over(table)) mask = runs.run(table).bot(slot);
    if (rng.one_in(40)) mask = rng.below(button::all + 1);
    return mask;
  };
}

void bring_trouble(Peer& peer, Micros now, Rng& rng) {
  const auto until = [&](i32 most_ms) { return now + rng.between(50, most_ms) * millisecond; };
  if (rng.one_in(12)) peer.stalled_until = until(1500);
  if (rng.one_in(40)) peer.frozen_until = until(4000);
  if (rng.one_in(40)) {
    peer.offline_until = until(8000);
    if (rng.one_in(2)) peer.client.lose_connection("reset");
  }
}

Result<> compare(const Registry& games, const netplay::RoundRuns& server, const Peer& peer) {
  if (const auto tick = peer.rollback().desync()) return Error{concat("desync at tick ", *tick)};
  for (i32 table = 0; table < server.tables(); ++table) {
    const Replay replay = server.replay(table);
    const auto straight = verify_replay(replay.text(), games);
    if (!straight) return straight.error();
    const netplay::RoundRuns& runs = peer.rollback().runs();
    if (server.run(table).hash() != straight->run->hash())
      return Error{"the server differs from a straight run"};
    if (runs.run(table).hash() != straight->run->hash()) return Error{"a peer differs from a straight run"};
    if (runs.replay(table).inputs != replay.inputs) return Error{"a peer has another log"};
  }
  return Done{};
}

}  // namespace

Result<> play_simulated_match(const Registry& games, const Game& game, u32 seed) {
  Rng rng(seed);
  Network network(games, rng.next());
  std::string code;
  for (i32 peers = rng.between(2, limits::players); peers > 0; --peers) {
    Latency latency{.round_trip = rng.between(1, 300) * millisecond};
    latency.jitter = rng.below(60) * millisecond;
    Peer& peer = network.join({code, "Peer"}, latency);
    give_hands(peer, rng);
    code = peer.client.code();
  }
  Peer& lead = network.peers().front();
  lead.client.command(netplay::Plan{{std::string(game.id())}, rng.one_in(3)});
  lead.client.command({});

  const auto has_finished = [](const Peer& peer) {
    return peer.client.rollback() != nullptr && peer.rollback().finished();
  };
  network.run(second);
  for (Micros time = 0; !std::ranges::all_of(network.peers(), has_finished); time += second) {
    if (time > longest_round) return Error{"the round does not end"};
    for (Peer& peer : network.peers()) {
      if (peer.client.farewell())
        return Error{"an honest peer was sent away: " + peer.client.farewell()->message};
      bring_trouble(peer, network.now(), rng);
    }
    network.run(second);
  }
  for (const Peer& peer : network.peers()) {
    if (auto same = compare(games, network.rooms().find(code)->live_round()->runs(), peer); !same)
      return same;
  }
  return Done{};
}

}  // namespace tickade::simulation
