// What a client wants done with its one WebSocket.
#pragma once

#include <string>

#include "engine/base/ints.hpp"

namespace tickade::netplay {

struct SocketJob {
  enum class Kind : u8 {
    dial,  // the room with this code, in place of any connection; what is said meanwhile waits for it
    say,
    hang_up,
  };

  Kind kind = Kind::say;
  std::string text;
};

}  // namespace tickade::netplay
