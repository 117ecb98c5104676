#pragma once

#include "engine/base/files.hpp"

namespace tickade {

// The folder content/: translations under text/, songs under music/. Link tickade::content to have it.
Files content_files();

}  // namespace tickade
