#include "engine/cabinet/screen.hpp"

#include "engine/cabinet/arcade.hpp"

namespace tickade {

void Screen::back() { arcade.pop(); }

}  // namespace tickade
