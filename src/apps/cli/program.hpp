#pragma once

#include <string>
#include <vector>

namespace tickade::cli {

// Takes the words after the program's name, and gives the exit status.
int run_program(std::vector<std::string> words);

}  // namespace tickade::cli
