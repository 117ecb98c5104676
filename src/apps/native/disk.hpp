// Reading within a limit, and writing all or nothing. An error gives the cause; the caller names the file.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

#include "engine/base/result.hpp"

namespace tickade::native {

using Path = std::filesystem::path;

// Stops at the limit, so that an endless pipe or device is refused like a large file.
Result<std::string> read_all(int descriptor, std::size_t most_bytes);
Result<std::string> read_file(const Path& path, std::size_t most_bytes);

enum class Readers : u8 { owner, anyone };

// On the disk when it returns; a failure leaves what was there. A pipe or device is simply written to.
Result<> write_file(const Path& path, std::string_view bytes, Readers readers = Readers::anyone);
// Likewise, for what is too large to hold: `next` gives piece after piece, and then an empty one.
using Pieces = std::function<std::string_view()>;
Result<> write_file(const Path& path, const Pieces& next, Readers readers = Readers::anyone);
// Never replaces a file: if the name is taken, it gains "-2", "-3" and so on. Gives the path that it used.
Result<Path> write_new_file(const Path& wanted, std::string_view bytes);

// Whether write_file has a chance, so that a mistyped name is refused before the work is done.
Result<> check_writable(const Path& path);

// With any missing parents, for the owner alone.
Result<> make_private_folder(const Path& folder);

}  // namespace tickade::native
