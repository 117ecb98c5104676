// The C++ library prints a message before it aborts, and printing would make the module import WASI's files.
#include <__verbose_abort>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the names are the libraries' own
extern "C" void abort_message(const char* /*format*/, ...) { __builtin_trap(); }

void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
