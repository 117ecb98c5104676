// Shell commands in a clean environment, in which `tickade` is the program that was just built.
#pragma once

#include <array>
#include <optional>

#include <sys/types.h>

#include "support/temp_home.hpp"

namespace tickade::test {

// Has a session of its own, which is killed with it. Begin the command with `exec` to signal the program.
class Process {
 public:
  // `streams` become its standard input, output and error. A terminal among them becomes its own.
  Process(const TempHome& home, const std::string& command, std::array<int, 3> streams);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  void signal(int number) const;
  // As a shell gives it, with 128 added to a signal. None while it runs, unless it is waited for.
  std::optional<int> status(bool wait = false);

 private:
  pid_t id_;
  std::optional<int> status_;
};

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

// With nothing on standard input.
Finished run(const TempHome& home, const std::string& command);

}  // namespace tickade::test
