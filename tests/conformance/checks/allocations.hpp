#pragma once

#include "engine/base/ints.hpp"

namespace tickade::conformance {

// How often this thread has called operator new.
u64 allocations();

}  // namespace tickade::conformance
