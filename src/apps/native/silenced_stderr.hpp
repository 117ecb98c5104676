#pragma once

#include <fcntl.h>

#include "apps/native/descriptor.hpp"

namespace tickade::native {

// Standard error goes nowhere while this lives. Sound and display libraries chatter there as they probe.
class SilencedStderr {
 public:
  SilencedStderr() : former_(::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
    const Descriptor nowhere(::open("/dev/null", O_WRONLY | O_CLOEXEC));
    if (former_ && nowhere) ::dup2(*nowhere, STDERR_FILENO);
  }
  SilencedStderr(const SilencedStderr&) = delete;
  SilencedStderr& operator=(const SilencedStderr&) = delete;
  ~SilencedStderr() {
    if (former_) ::dup2(*former_, STDERR_FILENO);
  }

 private:
  Descriptor former_;
};

}  // namespace tickade::native
