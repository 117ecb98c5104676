// The terminal front end.
#pragma once

#include "apps/client_io/launch.hpp"
#include "apps/terminal/abilities.hpp"

namespace tickade::terminal {

// Runs the cabinet until the player leaves. A terminal must be attached, and is as before on return.
client_io::Farewell run_arcade(const client_io::Visit& visit, Abilities abilities);

}  // namespace tickade::terminal
