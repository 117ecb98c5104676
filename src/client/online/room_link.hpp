// The player in a room: its protocol, joined to the front end's socket and to their keys, sounds and history.
#pragma once

#include "client/input/keypad.hpp"
#include "client/io/outbox.hpp"
#include "client/play/effects.hpp"
#include "client/play/sounds.hpp"
#include "client/player/history.hpp"
#include "engine/netplay/room_client.hpp"

namespace tickade {

class RoomLink {
 public:
  RoomLink(netplay::RoomClient guest, Outbox& outbox, Sounds& sounds, History& history);
  RoomLink(const RoomLink&) = delete;
  RoomLink& operator=(const RoomLink&) = delete;
  ~RoomLink();

  netplay::RoomClient client;
  Keypad keypad;

  void advance(Micros elapsed);

  // The rest is for a room that has answered.
  const netplay::RoomState& room() const { return *client.room(); }
  const netplay::Guest& you() const { return *room().guest(room().you); }
  bool leads() const { return room().lead == room().you; }
  bool in_round() const;
  // Of the latest round, once it has ended as the server says it did.
  const std::optional<Replay>& replay() const { return replay_; }

  // Whose game is shown: the player's own, until they are out.
  i32 shown_seat() const { return shown_seat_; }
  bool is_watching() const { return shown_seat_ != you().seat; }
  void show_next_seat(i32 step);
  void draw(DrawList& list, Motion motion) const;

 private:
  void serve_socket();
  void follow_round(Micros elapsed);
  void begin_round();
  void keep_replay();

  Outbox& outbox_;
  Sounds& sounds_;
  History& history_;
  // Shared with the answers still to come, which are dropped once it has moved on.
  std::shared_ptr<i32> dials_ = std::make_shared<i32>();
  i32 round_ = 0;
  i32 shown_seat_ = 0;
  Micros shown_over_for_ = 0;
  Effects effects_;
  std::optional<Replay> replay_;
};

}  // namespace tickade
