// The host's files in the board folder, all read and checked at the start.
#pragma once

#include <filesystem>

#include "board/calendar/programme.hpp"
#include "board/host/settings.hpp"
#include "board/options.hpp"

namespace tickade::board {

struct Folder {
  Settings settings;
  Programme programme;
};

// An error's cause starts with the file and the line.
Result<Folder> read_folder(const std::filesystem::path& path, const Registry& games, const Options& options);

}  // namespace tickade::board
