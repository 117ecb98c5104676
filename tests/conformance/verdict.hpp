#pragma once

#include <string>

#include "engine/base/result.hpp"

namespace tickade::conformance {

// Empty for a check that passed.
inline std::string fault_of(const Result<>& checked) { return checked ? "" : checked.error().cause; }

}  // namespace tickade::conformance
