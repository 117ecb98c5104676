// Preloaded into the program, this holds its wall clock at TICKADE_TEST_TIME, in seconds since 1970.
// libfaketime would do the same, but crashes under AddressSanitizer.
#include <cstdlib>
#include <ctime>

#include <sys/syscall.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): the C library's names are reserved
extern "C" int clock_gettime(clockid_t clock, timespec* now) noexcept {
  const char* held = clock == CLOCK_REALTIME ? std::getenv("TICKADE_TEST_TIME") : nullptr;
  if (held == nullptr) return static_cast<int>(::syscall(SYS_clock_gettime, clock, now));
  *now = {std::strtol(held, nullptr, 10), 0};
  return 0;
}
