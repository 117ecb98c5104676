#include "engine/netplay/round_runs.hpp"

#include <cstring>

#include "engine/base/hash.hpp"
#include "engine/base/text.hpp"

namespace tickade::netplay {

RoundRuns::RoundRuns(const Game& game, i32 seats)
    : game_(&game),
      seats_(seats),
      most_ticks_(is_race() ? race_seconds * game.info().hz : game.info().most_ticks()) {}

Result<RoundRuns> RoundRuns::open(const Registry& games, const Round& round) {
  const auto game = games.named(round.game, round.rules);
  if (!game) return game.error();
  if (round.seats < 1 || round.seats > limits::players) return Error{"a round has one to five seats"};

  RoundRuns runs(**game, round.seats);
  const Range players = runs.is_race() ? Range{1, 1} : (*game)->info().players;
  const i32 tables = ceil_div(round.seats, players.most);
  for (i32 table = 0; table < tables; ++table) {
    Setup setup = (*game)->setup(round.seed);
    setup.map = {round.map, round.map_text};
    setup.players = round.bots ? players.most : std::max(ceil_div(round.seats, tables), players.least);
    auto run = (*game)->start(setup);
    if (!run) return run.error();
    runs.tables_.push_back({std::move(setup), *std::move(run)});
  }
  return runs;
}

bool RoundRuns::over() const {
  for (i32 table = 0; table < tables(); ++table) {
    if (!over(table)) return false;
  }
  return true;
}

i32 RoundRuns::tick_at(Micros elapsed) const {
  return static_cast<i32>(std::clamp(elapsed, Micros{0}, limits::run_seconds * second) * game_->info().hz /
                          second);
}

BotInputs RoundRuns::with_stand_ins(const SeatInputs& inputs, BotInputs bots) const {
  for (i32 seat = 0; seat < seats_; ++seat) {
    const auto [table, slot] = place_of(seat);
    const bool stands_in = inputs[seat] == absent && !is_race() && !over(table);
    bots[seat] = static_cast<SeatInput>(stands_in ? run(table).bot(slot) : button::none);
  }
  return bots;
}

RoundRuns::TableMasks RoundRuns::step(const SeatInputs& inputs, const BotInputs& bots) {
  TableMasks masks;
  for (i32 table = 0; table < tables(); ++table) {
    if (over(table)) continue;
    Run& played = *tables_[table].run;
    for (i32 slot = 0; slot < played.progress().players; ++slot) {
      const i32 seat = slot * tables() + table;
      masks[table].set(slot, seat < seats_ && inputs[seat] != absent ? inputs[seat] : bots[seat]);
    }
    played.step(masks[table]);
  }
  return masks;
}

void RoundRuns::save(State& state) const {
  for (i32 table = 0; table < tables(); ++table) run(table).save(state[table]);
}

void RoundRuns::restore(const State& state) {
  for (i32 table = 0; table < tables(); ++table) tables_[table].run->restore(state[table]);
}

u32 RoundRuns::outcome_checksum(const State& state) const {
  u64 hash = empty_hash;
  const auto mix = [&](auto number) { hash = hash_bytes(std::as_bytes(std::span(&number, 1)), hash); };
  for (i32 table = 0; table < tables(); ++table) {
    Progress progress;  // with which every snapshot begins
    std::memcpy(&progress, state[table].data(), sizeof(Progress));
    mix(progress.ticks);
    mix(progress.script.state());
    mix(progress.chance.state());
    for (i32 slot = 0; slot < progress.players; ++slot) mix(progress.scores[slot]);
  }
  return static_cast<u32>(hash >> 32);
}

u32 RoundRuns::state_checksum(const State& state) const {
  u64 hash = empty_hash;
  for (i32 table = 0; table < tables(); ++table) hash = hash_bytes(state[table], hash);
  return static_cast<u32>(hash >> 32);
}

void RoundRuns::log(const TableMasks& masks) {
  for (i32 table = 0; table < tables(); ++table) tables_[table].inputs.append(masks[table]);
}

Replay RoundRuns::replay(i32 table) const {
  return Replay::of(tables_[table].setup, tables_[table].inputs, run(table));
}

void add_bot_changes(std::vector<Change>& changes, i32 tick, BotInputs& held, const BotInputs& next) {
  for (i32 seat = 0; seat < count_of(next); ++seat) {
    if (std::exchange(held[seat], next[seat]) != next[seat])
      changes.push_back({.seat = seat, .tick = tick, .input = next[seat], .bot = true});
  }
}

}  // namespace tickade::netplay
