// Rules 1 share all of the code, and have only their own facts and words.
#pragma once

#include "games/jewels/game.hpp"

namespace tickade::jewels::v1 {

struct Jewels : jewels::Jewels {
  static constexpr Info info = [] {
    Info released = jewels::Jewels::info;
    released.rules = 1;
    released.param.meaning = "levels skipped";
    return released;
  }();
};

}  // namespace tickade::jewels::v1
