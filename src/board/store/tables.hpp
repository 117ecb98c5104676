// What the two schemas have in common, and so how a board is copied between any two databases.
#pragma once

#include <array>

#include "board/store/database.hpp"

namespace tickade::board {

struct Table {
  std::string_view name;
  // A name with a mark: `'` is text, and `?` is a number that may be NULL but never 0.
  std::string_view columns;
  bool gives_ids = false;
};

// Each refers only to those before it.
inline constexpr auto tables = std::to_array<Table>({
    {"board", "id secret'"},
    {"players", "id name' name_key' bot status joined_at", true},
    {"tokens", "id hash' player", true},
    {"codes", "hash' kind player? expires_at uses"},
    {"days", "day voided ends_at tries par game' rules seed param map_name' song' map' song_text'"},
    {"retries", "player day granted"},
    {"attempts",
     "id day player number front_end' device' started_at heard_at paused away silence timing resumes state "
     "list"
     " score ticks scored_at copy_of",
     true},
    {"pieces", "attempt first_tick inputs'"},
    {"tallies", "day list score entries"},
    {"actions", "id done_at verb player? day summary' memo' undone", true},
});

// Refuses a database that is another program's, or a later version's.
void check_schema(bool ours, i64 version, i64 latest_known);

// Call it within a snapshot or a transaction of `from`, and a transaction of `to`, whose board it replaces.
void copy_tables(Database& from, Database& to);

}  // namespace tickade::board
