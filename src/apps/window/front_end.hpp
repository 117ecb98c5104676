// The window front end.
#pragma once

#include <stdexcept>

#include "apps/client_io/launch.hpp"

namespace tickade::window {

// Why there can be no window. what() is the cause, for the blank of that name in the phrase.
struct Unavailable : std::runtime_error {
  Unavailable(std::string_view key, const std::string& cause) : std::runtime_error(cause), phrase(key) {}

  std::string_view phrase;  // in content/text/window.txt
};

// Runs the client until the player leaves or closes the window. May throw Unavailable.
client_io::Exit run(const client_io::Launch& launch);

}  // namespace tickade::window
