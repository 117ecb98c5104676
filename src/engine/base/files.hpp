// Files compiled into the program by cmake/embed.cmake.
#pragma once

#include <span>
#include <string_view>

namespace tickade {

struct File {
  std::string_view path;
  std::string_view bytes;
};

using Files = std::span<const File>;

}  // namespace tickade
