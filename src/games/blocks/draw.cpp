#include "engine/game/kit/sky.hpp"
#include "engine/game/kit/status_line.hpp"
#include "games/blocks/game.hpp"

namespace tickade::blocks {
namespace {

constexpr Sprite falling_sprite{
    .art = R"(
      w++++++#
      +ww####-
      +w#####-
      +######-
      +######-
      +######-
      +######-
      #-------)"_art,
    .glyphs = U"██",
    .ascii = U"[]",
};

constexpr Sprite settled_sprite{
    .art = R"(
      +++++++#
      +######-
      +#----#-
      +#-##+#-
      +#-##+#-
      +#-+++#-
      +######-
      #-------)"_art,
    .glyphs = U"▓▓",
    .ascii = U"##",
};

constexpr Sprite shadow_sprite{
    .art = R"(
      ###..###
      #......#
      #......#
      ........
      ........
      #......#
      #......#
      ###..###)"_art,
    .glyphs = U"░░",
    .ascii = U"::",
};

constexpr Sprite vanishing_sprite{
    .art = R"(
      wwwwwwww ........ ........
      wwwwwwww .wwwwww. ........
      wwwwwwww .w####w. ...##...
      wwwwwwww .w####w. ..#ww#..
      wwwwwwww .w####w. ..#ww#..
      wwwwwwww .w####w. ...##...
      wwwwwwww .wwwwww. ........
      wwwwwwww ........ ........)"_art,
    .glyphs = U"== -- ..",
    .ink = colour::white,
};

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

// In the order of Block.
constexpr std::array block_colours{colour::black,
                                   colour::crimson,
                                   colour::cyan,
                                   colour::lime,
                                   colour::orange,
                                   colour::blue,
                                   colour::yellow.darker(),
                                   colour::violet.darker(),
                                   colour::grey};
constexpr std::array frame_hues{9, 11, 13, 1, 2, 4, 6, 7};

Colour colour_of(Block block) { return block_colours[static_cast<i32>(block)]; }

void draw_piece(const Piece& piece, const Sprite& sprite, Colour tint, Point origin, Canvas canvas) {
  for (const Point cell : piece.cells()) canvas.sprite(sprite, origin + cell * tile, {.tint = tint});
}

void draw_frame(const Blocks& game, Box box, Canvas canvas) {
  const i32 hue = frame_hues[game.stage % count_of(frame_hues)];
  const Canvas decor = canvas.as(Role::decor);
  decor.fill(box, colour::black);
  canvas.frame(box, dot_units, Colour::of(hue, 1 + game.glowing * 6 / glow_ticks));
  decor.frame(box, 1, Colour::of(hue, 4));
}

void draw_stack(const Blocks& game, const Play& play, Canvas canvas) {
  const Well& well = game.well;
  for (const Point cell : cells_of(well.size())) {
    const Point corner = play.level.corner_of(cell);
    if (well[cell] == Block::none) {
      canvas.as(Role::decor).fill({corner.x + 3, corner.y + 3, 1, 1}, colour::grey.darker());
    } else if (game.clearing > 0 && well.is_full(cell.y)) {
      // A full row melts from its middle outwards.
      const i32 frame =
          std::max(0, clear_ticks - game.clearing - abs(2 * cell.x + 1 - well.size().width) / 2) / 4;
      if (frame < 3) canvas.sprite(vanishing_sprite, corner, {frame, colour_of(well[cell])});
    } else {
      canvas.sprite(settled_sprite, corner,
                    {.tint = play.over() ? colour::grey : colour_of(well[cell]).darker()});
    }
  }
}

void draw_panel(const Blocks& game, const Level& level, Canvas canvas) {
  const Point corner = level.corner_of({game.well.size().width + 1, 0});
  const Box box{corner.x, corner.y, 5 * tile, (3 * previews + 1) * tile};
  draw_frame(game, box, canvas);
  for (i32 place = 0; place < previews; ++place) {
    const Piece piece = Well({4, 4}).entering(game.coming[place]);
    const bool is_even = piece.block() == Block::bar || piece.block() == Block::square;
    draw_piece(piece, place == 0 ? falling_sprite : settled_sprite,
               colour_of(piece.block()).darker(place == 0 ? 0 : 1),
               corner + Point{is_even ? tile / 2 : tile, (3 * place + 1) * tile}, canvas);
  }
  const auto tally = [&](i32 row, i32 number, Colour colour) {
    const Point at{box.x + dot_units, box.bottom() + 2 * tile * (row + 1)};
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
  draw_stack(*this, play, canvas);
  if (clearing == 0) {
    const Colour tint = colour_of(piece.block());
    draw_piece(well.dropped(piece), shadow_sprite, tint, origin, canvas);
    // It pales as it is about to lock.
    draw_piece(piece, falling_sprite, tint.lighter(resting_ticks * 3 / lock_delay()), origin,
               canvas.as(Role::avatar));
  }

  status::score(canvas, play.score());
  status::level(canvas, stage);
  status::gauge(canvas, lines % lines_per_level, lines_per_level, colour::yellow);
}

}  // namespace tickade::blocks
