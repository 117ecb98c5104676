// The runs of one round, stepped together. In a race each seat has a run of its own on the same seed. In a
// versus game the seats share a run, or as few as will hold them.
#pragma once

#include "engine/netplay/messages.hpp"
#include "engine/netplay/seat_input.hpp"
#include "engine/replay/replay.hpp"

namespace tickade::netplay {

inline constexpr i32 race_seconds = 3 * 60;

class RoundRuns {
 public:
  struct Place {
    i32 table = 0;
    i32 slot = 0;
  };

  using TableMasks = std::array<Masks, limits::players>;
  using State = std::array<Snapshot, limits::players>;

  static Result<RoundRuns> open(const Registry& games, const Round& round);

  const Game& game() const { return *game_; }
  bool is_race() const { return game_->info().kind != Kind::versus; }
  i32 seats() const { return seats_; }
  i32 tables() const { return count_of(tables_); }
  Place place_of(i32 seat) const { return {seat % tables(), seat / tables()}; }
  const Run& run(i32 table) const { return *tables_[table].run; }
  i32 score(i32 seat) const { return run(place_of(seat).table).score(place_of(seat).slot); }
  bool over(i32 table) const { return run(table).over() || run(table).ticks() >= most_ticks_; }
  bool over() const;

  // The tick that is due so long after the start.
  i32 tick_at(Micros elapsed) const;

  // `bots`, with what this build's bot would press now for each absent seat. It never runs a race for one.
  BotInputs with_stand_ins(const SeatInputs& inputs, BotInputs bots = {}) const;
  // Gives the buttons that were played.
  TableMasks step(const SeatInputs& inputs, const BotInputs& bots);
  void save(State& state) const;
  void restore(const State& state);
  // Of what a replay would state, which is the same in every build with these rules.
  u32 outcome_checksum(const State& state) const;
  // Of every byte, which shows a difference sooner, but only between copies of one build.
  u32 state_checksum(const State& state) const;

  // Of ticks that will not be taken back, in order.
  void log(const TableMasks& masks);
  // Once every tick that was played has been logged.
  Replay replay(i32 table) const;

 private:
  struct Table {
    Setup setup;
    std::unique_ptr<Run> run;
    InputLog inputs;
  };

  RoundRuns(const Game& game, i32 seats);

  const Game* game_;
  i32 seats_;
  i32 most_ticks_;
  std::vector<Table> tables_;
};

// Adds a change for each bot whose buttons in `next` are not those in `held`, which then become `next`.
void add_bot_changes(std::vector<Change>& changes, i32 tick, BotInputs& held, const BotInputs& next);

}  // namespace tickade::netplay
