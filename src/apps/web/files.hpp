#pragma once

#include "engine/base/files.hpp"

namespace tickade {

// The web arcade, with index.html among the files. Empty in a build with TICKADE_WEB off.
Files web_files();

// index.html has this attribute when a board stands behind it.
inline constexpr std::string_view web_board_attribute = " data-board=\"api/v1\"";

}  // namespace tickade
