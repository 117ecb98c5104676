#include "engine/netplay/round_runs.hpp"

#include "engine/base/hash.hpp"
#include "engine/base/text.hpp"

namespace tickade::netplay {

RoundRuns::RoundRuns(const Game& game, i32 seats)
    : game_(&game),
      seats_(seats),
      most_ticks_(is_race() ? race_seconds * game.info().hz : game.info().most_ticks()) {}

Result<RoundRuns> RoundRuns::open(const Registry& games, const Round& round) {
  const auto game = games.named(round.game);
  if (!game) return game.error();
  const NamedMap* map = (*game)->find_map(round.map);
  if (map == nullptr) return Error{concat(round.game, " has no map ", quote(round.map))};
  if (round.seats < 1 || round.seats > limits::players) return Error{"a round has one to five seats"};

  RoundRuns runs(**game, round.seats);
  const Range players = runs.is_race() ? Range{1, 1} : (*game)->info().players;
  const i32 tables = ceil_div(round.seats, players.most);
  for (i32 table = 0; table < tables; ++table) {
    Setup setup = (*game)->setup(round.seed);
    setup.map = *map;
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

RoundRuns::TableMasks RoundRuns::step(const SeatInputs& inputs) {
  TableMasks masks;
  for (i32 table = 0; table < tables(); ++table) {
    if (over(table)) continue;
    Run& played = *tables_[table].run;
    for (i32 slot = 0; slot < played.progress().players; ++slot) {
      const i32 seat = slot * tables() + table;
      const SeatInput input = seat < seats_ ? inputs[seat] : absent;
      if (input != absent) {
        masks[table].set(slot, input);
      } else if (!is_race()) {
        masks[table].set(slot, played.bot(slot));
      }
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

std::string RoundRuns::hash_of(const State& state) const {
  u64 hash = empty_hash;
  for (i32 table = 0; table < tables(); ++table) hash = hash_bytes(state[table], hash);
  return concat(static_cast<i64>(hash >> 1));
}

void RoundRuns::log(const TableMasks& masks) {
  for (i32 table = 0; table < tables(); ++table) tables_[table].inputs.append(masks[table]);
}

Replay RoundRuns::replay(i32 table) const {
  return Replay::of(tables_[table].setup, tables_[table].inputs, run(table));
}

}  // namespace tickade::netplay
