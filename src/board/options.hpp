#pragma once

#include <functional>
#include <string>
#include <vector>

#include "board/instant.hpp"
#include "engine/base/result.hpp"

namespace tickade::board {

struct Options {
  // A PostgreSQL URL. Empty means the SQLite file in the board's folder.
  std::string database;
  // To PostgreSQL. SQLite has one.
  i32 connections = 1;
  // For when tickade.toml names none. Empty means the machine's own, or failing that UTC.
  std::string timezone;
  // The names of the built-in songs, and the check for the text of a host's own.
  std::vector<std::string> songs;
  std::function<Result<>(std::string_view)> check_song;
  // Whether to limit the rate of each player's requests, unless tickade.toml turns that off.
  bool limits_players = false;
  // How long a clock that has jumped days ahead must stay there before it closes a day.
  Duration clock_doubt{};
  // How many runs in play are kept in memory. Any other is rebuilt from its log.
  std::size_t live_runs = 10'000;
  // For tests, which need the same seeds each time: the secret of a board that is new. Empty means a random
  // one.
  std::string secret;
};

}  // namespace tickade::board
