// The modelled players in a round's empty slots. They play a copy of the round a little ahead of the guests,
// who therefore hear each press before its tick and never have to take a bot's move back.
#pragma once

#include <functional>

#include "engine/netplay/round_runs.hpp"
#include "engine/skill/modelled_player.hpp"

namespace tickade::rooms {

class RoomBots {
 public:
  // `copy` is the round at its start.
  RoomBots(netplay::RoundRuns copy, Skill skill);

  // Decides their buttons up to `tick`, and adds the changes. `confirmed` is the round at `confirmed_tick`,
  // and `inputs_at` gives what is known of the seats on a later tick.
  void play_to(i32 tick, const netplay::RoundRuns& confirmed, i32 confirmed_tick,
               const std::function<netplay::SeatInputs(i32)>& inputs_at,
               std::vector<netplay::Change>& changes);

  // On a tick that has been decided.
  netplay::BotInputs at(i32 tick) const;

 private:
  struct Bot {
    i32 seat = 0;
    ModelledPlayer player;
    netplay::InputTrack track;
  };

  void decide(i32 tick, std::vector<netplay::Change>& changes);

  netplay::RoundRuns copy_;
  netplay::RoundRuns::State state_;
  std::vector<Bot> bots_;
  i32 decided_ = 0;  // the last such tick
};

}  // namespace tickade::rooms
