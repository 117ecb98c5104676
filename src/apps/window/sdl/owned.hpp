#pragma once

#include <memory>

namespace tickade::window {

template <auto release>
struct Releaser {
  void operator()(auto* handle) const { release(handle); }
};

// A C library's handle, and the call that gives it back.
template <class T, auto release>
using Owned = std::unique_ptr<T, Releaser<release>>;

}  // namespace tickade::window
