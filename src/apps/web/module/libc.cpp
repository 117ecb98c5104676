// Stand-ins for the parts of the C library that print and read floats, which are 9 kB that nothing here
// needs.
#include <__verbose_abort>
#include <cstring>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the names are the libraries' own
extern "C" {

// No message holds a fraction, so the JSON reader only has to get past one.
double __wrap_strtod(const char* text, const char** end) {
  *end = text + std::strlen(text);
  return 0;
}

// Likewise for the words of its own errors, which are never shown.
int __wrap_snprintf(char* text, std::size_t /*size*/, const char* /*format*/, ...) {
  *text = '\0';
  return 0;
}

void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
}

void std::__libcpp_verbose_abort(const char* /*format*/, ...) { __builtin_trap(); }
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
