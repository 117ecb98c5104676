#include "apps/window/arcade.hpp"

namespace tickade::window {

native::Farewell run_arcade(const native::Visit& /*visit*/) { throw Unavailable("window.not_built", ""); }

}  // namespace tickade::window
