// Whole boards, copied. A backup is a sealed SQLite database with the host's files in it, whichever store it
// came from. Servers may be running meanwhile. Each gives what to tell the host.
#pragma once

#include "board/instant.hpp"
#include "board/store/location.hpp"
#include "engine/base/result.hpp"

namespace tickade::board {

// Of one moment. A failure leaves any earlier file as it was.
Result<std::string> back_up(const Location& place, const std::filesystem::path& file);
// All or nothing. A board that has players is first backed up into its folder.
Result<std::string> restore(const Location& place, const std::filesystem::path& file, Instant now);
// From the folder's SQLite file to the place's PostgreSQL, which must have no players.
Result<std::string> copy_to_postgres(const Location& place);

}  // namespace tickade::board
