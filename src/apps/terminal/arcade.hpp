// The terminal front end.
#pragma once

#include "apps/native/visit.hpp"
#include "apps/terminal/abilities.hpp"

namespace tickade::terminal {

// Runs the cabinet until the player leaves. A terminal must be attached, and is as before on return.
native::Farewell run_arcade(const native::Visit& visit, Abilities abilities);

}  // namespace tickade::terminal
