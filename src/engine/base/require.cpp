// The one impure file of the engine: it runs only when the program is about to end.
#include "engine/base/require.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>

#include "engine/base/text.hpp"

namespace tickade {
namespace {

// Not a string, so that a signal handler may read it.
std::array<char, 512> panic_text{};

}  // namespace

void panic(const char* what, const char* file, int line) noexcept {
  concat(file, ":", line, ": ", what).copy(panic_text.data(), panic_text.size() - 1);
#ifdef __wasm__
  __builtin_trap();
#else
  std::fprintf(stderr, "%s\n", panic_text.data());
  std::abort();
#endif
}

const char* panic_message() { return panic_text.data(); }

}  // namespace tickade
