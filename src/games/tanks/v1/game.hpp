// Rules 1 of Beacon Guard: the same game on a wider field.
#pragma once

#include "games/tanks/game.hpp"

namespace tickade::tanks::v1 {

struct Tanks : tanks::Tanks {
  static constexpr Info info = [] {
    Info wide = tanks::Tanks::info;
    wide.rules = 1;
    wide.screen.width = field.width * tile;
    wide.map.largest = blocks;
    return wide;
  }();
};

}  // namespace tickade::tanks::v1
