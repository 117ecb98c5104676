// Whether a game fits, where a front end draws in cells. One that scales its picture has room for any.
#pragma once

#include <algorithm>
#include <optional>

#include "engine/draw/cells.hpp"
#include "engine/game/game.hpp"

namespace tickade {

struct Viewport {
  static constexpr i32 most_rows_needed = 24;  // a higher picture scrolls

  std::optional<Size> cells;

  static Size needed_for(const Game& game) {
    const Size whole = cells_for(game.info().screen);
    return {whole.width, std::min(whole.height, most_rows_needed)};
  }

  bool fits(const Game& game) const {
    const Size needed = needed_for(game);
    return !cells || (cells->width >= needed.width && cells->height >= needed.height);
  }
};

}  // namespace tickade
