// A board that is also used from child processes.
#pragma once

#include <sys/wait.h>

#include "board/fixture.hpp"

namespace tickade::board {

class Storage : public BoardTest {
 protected:
  // A connection must not cross a fork, so the board is closed first.
  pid_t spawn(const std::function<bool()>& work) {
    restart();
    const pid_t child = fork();
    if (child != 0) return child;
    try {
      _exit(work() ? 0 : 1);
    } catch (const std::exception& error) {
      std::cerr << error.what() << "\n";
      _exit(2);
    }
  }

  static i32 status_of(pid_t child) {
    i32 status = -1;
    waitpid(child, &status, 0);
    return status;
  }
};

}  // namespace tickade::board
