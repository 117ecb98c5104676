// The terminal front end.
#pragma once

#include "apps/client_io/launch.hpp"
#include "apps/terminal/abilities.hpp"

namespace tickade::terminal {

// A terminal is often somewhere quiet or on another machine, so its sound waits to be asked for, it has no
// clipboard to speak of, and sending it a whole picture takes time.
inline constexpr FrontEnd front_end{
    .name = "terminal", .can = {.quit = true, .run_commands = true, .fit_picture_beside_page = true}};

// Runs the client until the player leaves. A terminal must be attached, and is as before on return.
client_io::Exit run(const client_io::Launch& launch, Abilities abilities);

}  // namespace tickade::terminal
