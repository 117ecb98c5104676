// The player's line to a room: the client, joined to the front end's socket and to the player's keys, ears
// and files.
#pragma once

#include "client/arcade.hpp"
#include "client/input/keypad.hpp"
#include "client/play/effects.hpp"
#include "engine/netplay/client.hpp"

namespace tickade {

class RoomLink {
 public:
  RoomLink(Arcade& arcade, netplay::Entrance entrance);
  RoomLink(const RoomLink&) = delete;
  RoomLink& operator=(const RoomLink&) = delete;
  ~RoomLink();

  netplay::Client client;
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
  void draw(DrawList& list) const;

 private:
  void serve_socket();
  void follow_round(Micros elapsed);
  void begin_round();
  void keep_replay();

  Arcade& arcade_;
  // Shared with the answers still to come, which are dropped once it has moved on.
  std::shared_ptr<i32> dials_ = std::make_shared<i32>();
  i32 round_ = 0;
  i32 shown_seat_ = 0;
  Micros shown_over_for_ = 0;
  Effects effects_;
  std::optional<Replay> replay_;
};

}  // namespace tickade
