#include "apps/window/front_end.hpp"

namespace tickade::window {

client_io::Exit run(const client_io::Launch& /*launch*/) { throw Unavailable("window.not_built", ""); }

}  // namespace tickade::window
