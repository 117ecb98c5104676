#include "board/store/store.hpp"
#include "engine/base/text.hpp"

namespace tickade::board {
namespace {

constexpr std::string_view challenge_columns =
    "day, game, rules, seed, param, map_name, map, song, song_text, tries, par, ends_at";
constexpr std::string_view select_day = "SELECT day, game, map_name, par, closed, voided FROM days ";

void read_day(Row& row, DayState& state) {
  row.read(state.day, state.game, state.map, state.par, state.closed, state.voided);
}

void read_challenge(Row& row, Challenge& challenge) {
  Setup& setup = challenge.setup;
  row.read(challenge.day, setup.game, setup.rules, setup.seed, setup.param, setup.map.name, setup.map.text,
           challenge.song, challenge.song_text, challenge.tries, challenge.par, challenge.ends_at);
}

}  // namespace

std::string Store::secret(std::string_view fresh) {
  const auto stored = [&] { return one<std::string>("SELECT secret FROM board", {}); };
  if (!stored()) {
    transaction(
        [&] { execute("INSERT INTO board (id, secret) VALUES (1, ?1) ON CONFLICT DO NOTHING", {fresh}); });
  }
  return *stored();
}

void Store::probe() { execute("UPDATE board SET probes = probes + 1"); }

void Store::begin_day(const Challenge& challenge) {
  const Setup& setup = challenge.setup;
  execute(concat("INSERT INTO days (", challenge_columns,
                 ") VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12) ON CONFLICT DO NOTHING"),
          {challenge.day, setup.game, setup.rules, setup.seed, setup.param, setup.map.name, setup.map.text,
           challenge.song, challenge.song_text, challenge.tries, challenge.par, challenge.ends_at});
}

void Store::save(const DayState& state) {
  execute("UPDATE days SET closed = ?2, voided = ?3 WHERE day = ?1", {state.day, state.closed, state.voided});
}

std::optional<Challenge> Store::challenge(Day day) {
  return one(concat("SELECT ", challenge_columns, " FROM days WHERE day = ?1"), {day}, read_challenge);
}

std::optional<DayState> Store::day_state(Day day) {
  return one(concat(select_day, "WHERE day = ?1"), {day}, read_day);
}

std::vector<DayState> Store::days(Page page) {
  return all(concat(select_day, "ORDER BY day DESC LIMIT ?1 OFFSET ?2"), {page.limit, page.offset}, read_day);
}

i32 Store::count_days() { return *one<i32>("SELECT count(*) FROM days", {}); }

std::vector<Day> Store::open_days_ended_by(Instant instant) {
  return all<Day>("SELECT day FROM days WHERE closed = 0 AND ends_at <= ?1", {instant});
}

std::vector<Day> Store::voided_days() { return all<Day>("SELECT day FROM days WHERE voided = 1", {}); }

}  // namespace tickade::board
