#pragma once

#include "apps/cli/command.hpp"

namespace tickade::cli {

struct Parsed {
  const Subcommand* command = nullptr;
  Arguments arguments;
  std::string answer;  // in place of a command: the help or the version
};

// The first command is the one with no name. Fails with Status::misused.
Parsed parse(std::span<const Subcommand> commands, const Registry& games, std::vector<std::string> words);

}  // namespace tickade::cli
