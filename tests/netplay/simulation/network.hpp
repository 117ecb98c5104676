// Real clients and real rooms, joined by a seeded network in simulated time.
#pragma once

#include <deque>
#include <list>

#include "board/rooms/connection.hpp"
#include "engine/netplay/room_client.hpp"

namespace tickade::simulation {

struct Latency {
  Micros round_trip = 20 * millisecond;
  Micros jitter = 0;  // each way, at most
};

class Network;

class Peer {
 public:
  Peer(const Registry& games, netplay::Entrance entrance, Latency delays, u32 entropy)
      : client(games, std::move(entrance), entropy), latency(delays) {}

  const netplay::RoomState& room() const { return *client.room(); }
  const netplay::Guest& guest() const { return *room().guest(room().you); }
  const netplay::Rollback& rollback() const { return *client.rollback(); }

  netplay::RoomClient client;
  Latency latency;
  netplay::RoomClient::Hands hands = [] { return button::none; };
  std::vector<netplay::TableEvent> events;
  Micros stalled_until = 0;  // messages wait, and then all arrive
  Micros offline_until = 0;  // messages are lost, and nobody is told
  Micros frozen_until = 0;   // like a hidden tab, it hears but does not run

 private:
  friend class Network;

  struct Packet {
    Micros arrives = 0;
    std::string text;
  };

  std::unique_ptr<rooms::Connection> connection_;
  std::deque<Packet> up_;
  std::deque<Packet> down_;
  bool awake_ = false;
  Micros last_frame_ = 0;
};

class Network {
 public:
  Network(const Registry& games, u32 seed);

  // Returns once the room has answered. With no code, it makes a room.
  Peer& join(netplay::Entrance entrance, Latency latency = {});
  // The same for a peer whose build has other games than the server's.
  Peer& join(const Registry& games, netplay::Entrance entrance, Latency latency = {});
  void run(Micros time);
  // False if it has not come true within the time.
  bool run_until(const std::function<bool()>& condition, Micros time = 10 * second);

  Micros now() const { return now_; }
  rooms::Rooms& rooms() { return rooms_; }
  std::list<Peer>& peers() { return peers_; }
  i32 desyncs_reported() const { return desyncs_; }

 private:
  void step();
  void do_jobs(Peer& peer);
  void carry(Peer& peer);
  void post(const Peer& peer, std::deque<Peer::Packet>& wire, std::string text);

  const Registry& games_;
  Rng rng_;
  Micros now_ = 3600 * second;
  i32 desyncs_ = 0;
  rooms::Rooms rooms_;
  std::list<Peer> peers_;
};

}  // namespace tickade::simulation
