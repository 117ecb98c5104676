// One file a command. A new one is declared here and listed in program.cpp.
#pragma once

#include "apps/cli/command.hpp"

namespace tickade::cli {

Subcommand arcade_command();
Subcommand play_command();
Subcommand room_command();
Subcommand list_command();
Subcommand simulate_command();
Subcommand verify_command();
Subcommand watch_command();
Subcommand export_command();
Subcommand board_command();
Subcommand site_command();
Subcommand serve_command();
Subcommand join_command();
Subcommand admin_command();
Subcommand preview_command();
Subcommand manual_command();

// The first is the one with no name.
std::span<const Subcommand> all_commands();

}  // namespace tickade::cli
