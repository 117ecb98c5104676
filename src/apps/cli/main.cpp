#include "apps/cli/program.hpp"

int main(int count, char** words) { return tickade::cli::run_program({words + 1, words + count}); }
