// The window front end.
#pragma once

#include <stdexcept>

#include "apps/native/visit.hpp"

namespace tickade::window {

// Why there can be no window. what() is the cause, for the blank of that name in the phrase.
struct Unavailable : std::runtime_error {
  Unavailable(std::string_view key, const std::string& cause) : std::runtime_error(cause), phrase(key) {}

  std::string_view phrase;  // in content/text/window.txt
};

// Runs the cabinet until the player leaves or closes the window. May throw Unavailable.
native::Farewell run_arcade(const native::Visit& visit);

}  // namespace tickade::window
