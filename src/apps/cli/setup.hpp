// GAME and the SETUP options, for every command that starts a run.
#pragma once

#include "apps/cli/command.hpp"

namespace tickade::cli {

std::vector<std::string_view> map_names(const Game& game);

// GAME and SETUP, then the command's own.
std::vector<Option> with_setup_options(std::initializer_list<Option> own);

// A setup that is sure to start. Otherwise it fails, naming the option or the map's line.
Setup setup_from(const Invocation& invocation, u32 default_seed);

}  // namespace tickade::cli
