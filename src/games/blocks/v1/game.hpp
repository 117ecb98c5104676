// Rules 1 share all of the code, and have only their own facts and words.
#pragma once

#include "games/blocks/game.hpp"

namespace tickade::blocks::v1 {

struct Blocks : blocks::Blocks {
  static constexpr Info info = [] {
    Info released = blocks::Blocks::info;
    released.rules = 1;
    released.map.smallest = smallest_well;
    released.map.most_grids = 1;
    released.param.meaning = "levels skipped at the start";
    return released;
  }();
};

}  // namespace tickade::blocks::v1
