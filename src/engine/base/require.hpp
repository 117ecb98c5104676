// Stopping on a programming error, in every build. Bad input gets an Error instead.
#pragma once

namespace tickade {

// As a default argument, this is the place of the call.
struct SourceLine {
  constexpr explicit SourceLine(const char* in_file = __builtin_FILE(), int at_line = __builtin_LINE())
      : file(in_file), line(at_line) {}

  const char* file;
  int line;
};

// Writes "FILE:LINE: WHAT" to standard error, and aborts. In WebAssembly it traps.
[[noreturn, gnu::cold]] void panic(const char* what, const char* file = __builtin_FILE(),
                                   int line = __builtin_LINE()) noexcept;

// That line, for a front end on which standard error cannot be seen. Empty before a panic.
const char* panic_message();

// `otherwise` says what is wrong if the condition does not hold.
[[gnu::always_inline]] constexpr void require(bool holds,
                                              const char* otherwise = "a requirement does not hold",
                                              const char* file = __builtin_FILE(),
                                              int line = __builtin_LINE()) {
  if (!holds) panic(otherwise, file, line);
}

}  // namespace tickade
