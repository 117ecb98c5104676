// The wrapping of a saved state: what it is good for, and a checksum. It detects accidents, not forgeries.
#pragma once

#include <string>
#include <string_view>

#include "engine/game/game.hpp"

namespace tickade::learning {

std::string seal(std::string_view contents, const Setup& setup, std::string_view fingerprint);
// The contents, if they are whole and were sealed by this build for this setup, with any seed.
Result<std::string_view> unseal(std::string_view sealed, const Setup& setup, std::string_view fingerprint);

}  // namespace tickade::learning
