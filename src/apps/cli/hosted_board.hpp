// The board that `serve` and `admin` work on.
#pragma once

#include <filesystem>
#include <memory>

#include "apps/cli/command.hpp"
#include "board/board.hpp"

namespace tickade::cli {

inline constexpr Option data_option{"--data", "DIR",
                                    "The board's folder (default: the one that you play on alone)"};

std::filesystem::path board_folder(const Call& call);
std::unique_ptr<board::Board> open_hosted_board(const Call& call);

}  // namespace tickade::cli
