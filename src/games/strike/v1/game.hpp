// Rules 1 share all of the code, and are played on a wider screen.
#pragma once

#include "games/strike/game.hpp"

namespace tickade::strike::v1 {

struct Strike : strike::Strike {
  static constexpr Info info = [] {
    Info released = strike::Strike::info;
    released.rules = 1;
    released.screen.width = widest_screen;
    return released;
  }();

  void start(Play& play) {
    width = widest_screen;
    strike::Strike::start(play);
  }
};

}  // namespace tickade::strike::v1
