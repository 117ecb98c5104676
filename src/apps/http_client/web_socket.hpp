// A WebSocket of texts, on a thread of its own.
#pragma once

#include <functional>
#include <memory>

#include "apps/http_client/http_client.hpp"

namespace tickade::http_client {

class WebSocket {
 public:
  // Both are called on that thread; `ended` exactly once, and last, with the cause.
  struct Listener {
    std::function<void(std::string)> heard;
    std::function<void(std::string)> ended;
  };

  static std::unique_ptr<WebSocket> open(OutgoingRequest request, Listener listener);
  // Waits a moment for what is unsent to go.
  virtual ~WebSocket() = default;

  // Never waits, even for the connection to open.
  virtual void send(std::string text) = 0;
};

}  // namespace tickade::http_client
