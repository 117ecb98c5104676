// The board that `serve` and `admin` work on.
#pragma once

#include <memory>

#include "apps/cli/command.hpp"
#include "board/board.hpp"

namespace tickade::cli {

inline constexpr Option data_option{"--data", "DIR",
                                    "The board's folder (default: the one that you play on alone)"};
inline constexpr Option database_option{
    "--database", "URL", "The board's PostgreSQL (default: $TICKADE_DATABASE, or else SQLite in its folder)"};

board::Location board_location(const Invocation& invocation);
std::unique_ptr<board::Board> open_hosted_board(const Invocation& invocation, i32 connections = 1);

}  // namespace tickade::cli
