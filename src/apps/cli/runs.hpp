// Runs as commands read and report them.
#pragma once

#include "apps/cli/command.hpp"
#include "engine/replay/replay.hpp"

namespace tickade::cli {

// A challenge link will do for a file, and so will a file that ends in one.
Result<VerifiedReplay> read_replay(const std::string& file, const Registry& games);

// "score 945, 1518 ticks, lost"
std::string result_in_words(const Invocation& invocation, const Run& run);

}  // namespace tickade::cli
