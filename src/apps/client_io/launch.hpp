// What every native front end is given, and what it gives back.
#pragma once

#include <optional>
#include <string>

#include "apps/client_io/board_url.hpp"
#include "client/client.hpp"

namespace tickade::client_io {

struct Launch {
  const Registry& games;
  ClientOptions options;
  native::Folders folders;
  std::optional<native::Path> record;  // where the last run's replay goes as well
  std::optional<BoardUrl> board;       // none for the local one
};

struct Exit {
  std::string notice;  // a fault that the player may not have seen
  int signal = 0;      // the one that ended it, if any did
};

}  // namespace tickade::client_io
