// The terminal front end.
#pragma once

#include "apps/client_io/launch.hpp"
#include "apps/terminal/abilities.hpp"

namespace tickade::terminal {

// Runs the client until the player leaves. A terminal must be attached, and is as before on return.
client_io::Exit run(const client_io::Launch& launch, Abilities abilities);

}  // namespace tickade::terminal
