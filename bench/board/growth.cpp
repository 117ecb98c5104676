#include "growth.hpp"

#include "board/store/database.hpp"

namespace tickade::bench {
namespace {

constexpr i64 id_stride = 1'000'000'000;  // far above any that the database has given

// ?1 is added to each id, and ?2 is the stride.
constexpr auto copyings = std::to_array<std::string_view>({
    "INSERT INTO players SELECT id + ?1, name || '.' || ?1, name_key || '.' || ?1, bot, status, joined_at"
    " FROM players WHERE id < ?2",
    "INSERT INTO tokens SELECT id + ?1, hash || ?1, player + ?1 FROM tokens WHERE id < ?2",
    "INSERT INTO attempts SELECT id + ?1, day, player + ?1, number, front_end, device, started_at, heard_at,"
    " paused, away, silence, timing, resumes, state, list, score, ticks, scored_at, copy_of"
    " FROM attempts WHERE id < ?2 AND state <> 0",
    "INSERT INTO pieces SELECT attempt + ?1, first_tick, inputs FROM pieces"
    " WHERE attempt < ?2 AND (SELECT state FROM attempts WHERE id = attempt) <> 0",
});

}  // namespace

i32 multiply_runs(const board::Place& place, i32 times) {
  const auto database = place.open();
  i32 finished = 0;
  database->run("SELECT count(*) FROM attempts WHERE state <> 0", {},
                [&](board::Row& row) { row.read(finished); });
  for (i32 copy = 1; copy < times; ++copy) {
    database->transaction(board::Scope::board, [&] {
      for (const std::string_view sql : copyings) database->run(sql, {copy * id_stride, id_stride});
    });
  }
  database->transaction(board::Scope::board, [&] {
    database->run("DELETE FROM tallies");
    database->run(
        "INSERT INTO tallies SELECT day, list, score, count(*) FROM attempts WHERE list <> 0 GROUP BY day, "
        "list, score");
  });
  // Autovacuum would have done this while so many were played.
  if (!place.database.empty()) database->run("VACUUM ANALYZE attempts");
  return finished * (times - 1);
}

}  // namespace tickade::bench
