#include "games/jewels/well.hpp"

#include <utility>

namespace tickade::jewels {

i32 Well::landing_row(i32 x) const {
  i32 y = rows - 1;
  while (y >= 0 && gems[{x, y}] != Gem::none) --y;
  return y;
}

bool Well::overflows() const {
  for (i32 x = 0; x < width; ++x) {
    if (!is_free({x, hidden_rows - 1})) return true;
  }
  return false;
}

void Well::place(const Triple& triple, Point cell) {
  for (i32 index = 0; index < match_length; ++index) gems[cell + Point{0, index - 2}] = triple[index];
  if (triple[0] != Gem::star) return;
  const Gem below = gems.get(cell + Point{0, 1}, Gem::star);
  for (const Point other : cells_of(size())) marked[other] = gems[other] == below || gems[other] == Gem::star;
}

i32 Well::mark() {
  for (const Point cell : cells_of(size())) {
    const Gem gem = gems[cell];
    if (!is_jewel(gem)) continue;
    for (const Point line : lines) {
      if (gems.get(cell + line) == gem && gems.get(cell - line) == gem) {
        marked[cell - line] = marked[cell] = marked[cell + line] = true;
      }
    }
  }
  i32 count = 0;
  for (const Point cell : cells_of(size())) {
    const auto is_match = [&](Direction way) {
      return marked.get(cell + step(way)) && is_jewel(gems[cell + step(way)]);
    };
    if (gems[cell] == Gem::stone && std::ranges::any_of(directions, is_match)) marked[cell] = true;
    if (marked[cell]) ++count;
  }
  return count;
}

void Well::collapse() {
  for (i32 x = 0; x < width; ++x) {
    i32 floor = rows;
    for (i32 y = rows - 1; y >= 0; --y) {
      const Gem gem = std::exchange(gems[{x, y}], Gem::none);
      if (gem != Gem::none && !marked[{x, y}]) gems[{x, --floor}] = gem;
    }
  }
  marked.fill(false);
}

void Well::raise(i32 colours, Rng& rng) {
  const i32 stone = rng.below(3);
  i32 kind = rng.below(colours);
  for (i32 x = 0; x < width; ++x) {
    for (i32 y = 1; y < rows; ++y) gems[{x, y - 1}] = gems[{x, y}];
    kind = (kind + rng.between(1, colours - 1)) % colours;
    gems[{x, rows - 1}] = x % 3 == stone ? Gem::stone : static_cast<Gem>(1 + kind);
  }
}

}  // namespace tickade::jewels
