#include "apps/window/arcade.hpp"

namespace tickade::window {

client_io::Farewell run_arcade(const client_io::Visit& /*visit*/) {
  throw Unavailable("window.not_built", "");
}

}  // namespace tickade::window
