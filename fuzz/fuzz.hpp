// Each fuzzer defines `fuzz`, and stops on a broken promise with `require`.
#pragma once

#include <string_view>

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

namespace tickade {

void fuzz(std::string_view bytes);

// A refusal has a cause, which is safe to print whatever was read.
inline void check_error(const Error& error) {
  require(!error.cause.empty() && error.line >= 0 && printable(error.cause) == error.cause);
}

}  // namespace tickade

// NOLINTNEXTLINE(misc-definitions-in-headers): one source file of each program includes this
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  tickade::fuzz({data, size});
  return 0;
}
