// A file that ends in a hash of the rest of itself. What fails throws, and names the file.
#pragma once

#include <filesystem>

namespace tickade::board {

// Adds the hash to `draft`, and then renames it. It is on the disk when this returns.
void seal(const std::filesystem::path& draft, const std::filesystem::path& sealed);
// Copies all but the hash, and refuses a file in which any byte has changed.
void unseal(const std::filesystem::path& sealed, const std::filesystem::path& copy);

}  // namespace tickade::board
