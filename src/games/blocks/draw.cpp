#include "engine/game/kit/lookup.hpp"
#include "engine/game/kit/sky.hpp"
#include "engine/game/kit/status_line.hpp"
#include "games/blocks/game.hpp"

namespace tickade::blocks {
namespace {

// The rows cleared, the clears in a row, and the pieces until the rubble rises.
constexpr Sprite tally_sprite{
    .art = R"(
      ##.##.#. ....##.. ...#....
      ##.##.#. ...##... ..###...
      ........ ..##.... .#####..
      #.##.##. .#####.. ...#....
      #.##.##. ...##... ........
      ........ ..##.... #######.
      #######. .##..... #.#.#.#.)"_art,
    .glyphs = U"≡  ×  ↑ ",
    .ascii = U"=  x  ^ ",
};

constexpr std::array frame_hues{9, 11, 13, 1, 2, 4, 6, 7};

void draw_frame(const Blocks& game, Box box, Canvas canvas) {
  const i32 hue = in_turn(frame_hues, game.stage);
  const Canvas decor = canvas.as(Role::decor);
  decor.fill(box, colour::black);
  canvas.frame(box, dot_units, Colour::of(hue, 1 + game.glowing * 6 / glow_ticks));
  decor.frame(box, 1, Colour::of(hue, 4));
}

void draw_panel(const Blocks& game, const Level& level, Canvas canvas) {
  const Point corner = level.corner_of({game.well.size().width + 1, 0});
  const Box box{corner.x, corner.y, 5 * tile, (3 * Stacker::previews + 1) * tile};
  draw_frame(game, box, canvas);
  game.draw_coming(canvas, corner + Point{dot_units, tile}, Stacker::previews);
  const Box pocket{box.x, box.bottom() + tile, box.width, 4 * tile};
  if (level.swap) {
    draw_frame(game, pocket, canvas);
    Stacker::draw_shape(canvas, game.spare, pocket.corner() + Point{dot_units, tile}, true);
  }
  const auto tally = [&](i32 row, i32 number, Colour colour) {
    const i32 y = level.swap ? pocket.bottom() + tile * (row + 1) : box.bottom() + 2 * tile * (row + 1);
    const Point at{box.x + dot_units, y};
    canvas.sprite(tally_sprite, at, {row, colour});
    canvas.text(at + Point{tile + dot_units, 0}, concat(number), colour);
  };
  tally(0, game.lines, colour::white);
  if (game.combo > 1) tally(1, game.combo, colour::yellow);
  if (level.rise_every > 0) {
    const i32 left = level.rise_every - game.pieces % level.rise_every;
    tally(2, left, left > 2 ? colour::silver : colour::red);
  }
}

}  // namespace

void Blocks::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  const Point origin = play.level.corner_of({0, 0});
  draw_starfield(canvas, {0, 0, info.screen.width, info.screen.height}, play.ticks());
  draw_panel(*this, play.level, canvas);
  draw_frame(*this, {origin.x, origin.y, well.size().width * tile, well.size().height * tile}, canvas);
  draw(canvas, origin, Role::avatar, lock_delay(), play.over());

  status::score(canvas, play.score());
  status::level(canvas, stage);
  status::gauge(canvas, lines % play.level.level_lines, play.level.level_lines, colour::yellow);
}

void Blocks::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  constexpr i32 tee = 2;
  if (subject == Subject::you) return draw_shape(canvas, tee, centre - Point{2 * tile, 12}, true);
  Stacker shown{.well = Well({5, 3})};
  for (const Point cell : cells_of(shown.well.size())) {
    const bool is_ragged = (cell.x + 2 * cell.y) % 3 != 0 && (cell.y > 0 || cell.x == 2);
    if (subject == Subject::danger ? is_ragged : cell.y == 1)
      shown.well.put(cell, piece_shapes[(cell.x / 2 + cell.y) % count_of(piece_shapes)]);
  }
  shown.draw_stack(canvas, portrait_box.corner(), false);
  if (subject == Subject::danger) canvas.fill({0, portrait_box.y, portrait_box.width, 3}, colour::red);
}

}  // namespace tickade::blocks
