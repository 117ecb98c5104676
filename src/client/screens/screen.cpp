#include "client/screens/screen.hpp"

#include "client/arcade.hpp"

namespace tickade {

void Screen::back() { arcade.pop(); }

}  // namespace tickade
