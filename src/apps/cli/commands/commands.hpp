// One file a command. A new one is declared here and listed in program.cpp.
#pragma once

#include "apps/cli/command.hpp"

namespace tickade::cli {

Command arcade_command();
Command play_command();
Command room_command();
Command list_command();
Command simulate_command();
Command verify_command();
Command watch_command();
Command export_command();
Command board_command();
Command site_command();
Command serve_command();
Command join_command();
Command admin_command();
Command preview_command();
Command manual_command();

// The first is the one with no name.
std::span<const Command> all_commands();

}  // namespace tickade::cli
