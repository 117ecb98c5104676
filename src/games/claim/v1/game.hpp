// Rules 1 of Land Grab: the same game, with a slow pen on button A and a fuse for a pen that stops.
#pragma once

#include "games/claim/game.hpp"

namespace tickade::claim::v1 {

struct Claim : claim::Claim {
  static constexpr Info info = [] {
    Info classic = claim::Claim::info;
    classic.rules = 1;
    classic.controls.taps = button::a;
    return classic;
  }();

  static Result<Level> load(const Map& map) {
    auto level = claim::Claim::load(map);
    if (level) level->has_slow_pen = level->has_fuse = true;
    return level;
  }
};

}  // namespace tickade::claim::v1
