#pragma once

#include "board/instant.hpp"
#include "engine/protocol/api.hpp"

namespace tickade::board {

// A request, and when it reached the server.
struct Arrival {
  api::Request request;
  Instant at;
};

}  // namespace tickade::board
