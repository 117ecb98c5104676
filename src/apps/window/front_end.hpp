// The window front end.
#pragma once

#include <stdexcept>

#include "apps/client_io/launch.hpp"

namespace tickade::window {

inline constexpr FrontEnd front_end{.name = "window",
                                    .can = {.quit = true,
                                            .copy_text = true,
                                            .run_commands = true,
                                            .fit_picture_beside_page = true,
                                            .shake_picture = true,
                                            .play_sound_unasked = true}};

// Why there can be no window. what() is the cause, for the blank of that name in the phrase.
struct Unavailable : std::runtime_error {
  Unavailable(std::string_view key, const std::string& cause) : std::runtime_error(cause), phrase(key) {}

  std::string_view phrase;  // in content/text/window.txt
};

// Runs the client until the player leaves or closes the window. May throw Unavailable.
client_io::Exit run(const client_io::Launch& launch);

}  // namespace tickade::window
