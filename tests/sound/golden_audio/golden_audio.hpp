#pragma once

#include <vector>

#include "engine/base/ints.hpp"

namespace tickade::test {

// Plays some of every song, with every effect and volume over it, and gives a hash of each block of samples.
std::vector<u64> golden_audio_hashes();

}  // namespace tickade::test
