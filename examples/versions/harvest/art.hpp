// Drawing is not a rule, so both versions share it.
#pragma once

#include "engine/game/contract.hpp"
#include "engine/game/kit/status_line.hpp"

namespace tickade::harvest {

inline constexpr Size field{10, 6};

inline constexpr Sprite picker{.art = ".####.\n#.##.#\n######\n.#..#."_art, .glyphs = U"@"};
inline constexpr Sprite plum{.art = "..g.\n.rr.\nrrrr\n.rr."_art, .glyphs = U"o", .ink = colour::red};
inline constexpr Sprite weed{.art = "g..g\n.gg.\n.gg."_art, .glyphs = U"*", .ink = colour::green};

inline void draw_field(Canvas canvas, const MapGrid& grid, char weed_symbol, Point picker_cell,
                       Point plum_cell) {
  const auto place = [](Point cell) { return cell * 16 + Point{4, 52}; };
  for (const Point cell : grid.find_all(weed_symbol)) canvas.sprite(weed, place(cell));
  canvas.as(Role::goal).sprite(plum, place(plum_cell));
  canvas.as(Role::avatar).sprite(picker, place(picker_cell));
}

}  // namespace tickade::harvest
