#include "client/play/timeline.hpp"

#include <algorithm>

namespace tickade {
namespace {

constexpr i32 strip_width = 2 * tile;

// Frames: up, down, left, right and A, each dark and then lit.
constexpr Sprite button_lamp{
    .art = R"(
      ........ ...#.... ........ ........ ........ ...#.... ........ ...#.... ........ ..###...
      ...#.... ..###... ........ ........ ...#.... ..##.... ...#.... ...##... ..###... .##.##..
      ..#.#... .#####.. .#...#.. #######. ..#..... .###.... ....#... ...###.. .#...#.. ##...##.
      .#...#.. #######. ..#.#... .#####.. .#...... ####.... .....#.. ...####. .#...#.. #######.
      ........ ........ ...#.... ..###... ..#..... .###.... ....#... ...###.. .#...#.. ##...##.
      ........ ........ ........ ...#.... ...#.... ..##.... ...#.... ...##... ..###... ##...##.
      ........ ........ ........ ........ ........ ...#.... ........ ...#.... ........ ........
      ........ ........ ........ ........ ........ ........ ........ ........ ........ ........)"_art,
    .glyphs = U" ·  ↑  ·  ↓  ·  ←  ·  →  ·  A",
    .ascii = U" .  ^  .  v  .  <  .  >  .  A",
};

// Frames: the track, a good event, a bad one, and the place reached.
constexpr Sprite timeline_piece{
    .art = R"(
      ..SS.... ........ ........ .....y..
      ..SS.... .gggg... .rrrr... ....yy..
      ..SS.... .gggg... .rrrr... yyyyyy..
      ..SS.... ........ ........ ....yy..
      ..SS.... ........ ........ .....y..
      ..SS.... ........ ........ ........
      ..SS.... ........ ........ ........
      ..SS.... ........ ........ ........)"_art,
    .glyphs = U"│  +  x   ◄",
    .ascii = U"|  +  x   <",
};

}  // namespace

void draw_timeline(DrawList& list, const Playback& playback) {
  const i32 left = list.screen.width + dot_units;
  const Canvas canvas(list);
  canvas.fill({list.screen.width, 0, strip_width, list.screen.height}, list.background);
  list.screen.width += strip_width;

  const Mask held = playback.run().progress().held[0];
  for (i32 index = 0; index < button::count; ++index) {
    const bool lit = (held >> index & 1) != 0;
    canvas.sprite(button_lamp, {left, (1 + index) * tile},
                  {index * 2 + (lit ? 1 : 0), lit ? colour::yellow : colour::grey});
  }

  const i32 top = (2 + button::count) * tile;
  const i32 travel = list.screen.height - top - tile;
  const auto height_of = [&](i32 tick) { return top + tick * travel / std::max(1, playback.length()); };
  for (i32 y = top; y <= top + travel; y += tile) canvas.sprite(timeline_piece, {left, y}, {0, colour::grey});
  i32 last_marked = 0;
  for (const auto& [tick, kind] : playback.marks()) {
    const bool bad = kind == EventKind::die || kind == EventKind::miss;
    if (std::exchange(last_marked, height_of(tick)) == height_of(tick) && !bad) continue;
    canvas.sprite(timeline_piece, {left, height_of(tick)}, {bad ? 2 : 1, bad ? colour::red : colour::green});
  }
  canvas.sprite(timeline_piece, {left, height_of(playback.tick())}, {3, colour::yellow});
}

}  // namespace tickade
