#include "engine/game/kit/figures.hpp"
#include "engine/game/kit/lookup.hpp"
#include "engine/game/kit/sky.hpp"
#include "games/siege/game.hpp"

namespace tickade::siege {
namespace {

// By rank.
constexpr std::array<Sprite, 3> raider_sprites{{
    {
        .art = R"(
          ..++++++++.. ..++++++++..
          .##########. .##########.
          .#kyykkyyk#. .#kkyykkyy#.
          .##########. .##########.
          ..--------.. ..--------..
          ..#......#.. ..#......#..
          .###.....#.. ..#.....###.
          ........###. .###........)"_art,
        .glyphs = U"/m| |m\\",
    },
    {
        .art = R"(
          +.+......+.+ .++......++.
          #.#.++++.#.# .##.++++.##.
          .#.######.#. .#.######.#.
          .###wk#wk##. .##kw#kw###.
          ...######... ...######...
          ...#w##w#... ...#w##w#...
          ..-.----.-.. ...------...
          .-........-. ...-....-...)"_art,
        .glyphs = U"}x{ {x}",
    },
    {
        .art = R"(
          ....++++.... ....++++....
          ..+##ww##+.. ..+##ww##+..
          .###wwww###. .###wwww###.
          .###kkww###. .###wwkk###.
          ..###kw###.. ..###wk###..
          ...------... ...------...
          ..-..--..-.. ...-.--.-...
          .-...-....-. ...-..-.-...)"_art,
        .glyphs = U"(o) (O)",
    },
}};

constexpr Sprite cannon_sprite{
    .art = R"(
      .....ww.....
      .....ss.....
      ....cwcc....
      ..ccccccCC..
      .cwcccccccC.
      .CCCCCCCCCC.
      sSsSsSsSsSsS
      .sSsSsSsSsS.)"_art,
    .glyphs = U"▄█▄",
    .ascii = U"=A=",
    .ink = colour::cyan,
};

constexpr Sprite saucer_sprite{
    .art = R"(
      .......yy....... .......yy.......
      .....rrrrrr..... .....rrrrrr.....
      r..rrwrrrrrrr..r r..rrwrrrrrrr..r
      rrrrrrrrrrrrrrrr rrrrrrrrrrrrrrrr
      RRyRRRyRRRyRRRyR RyRRRyRRRyRRRyRR
      R..RRRRRRRRRR..R R..RRRRRRRRRR..R
      .....o....o..... .....y....y.....)"_art,
    .glyphs = U"<$$>",
    .ink = colour::red,
};

constexpr Sprite shot_sprite{.art = "w\nw\nw\nc\nC"_art, .glyphs = U"|"};
constexpr Sprite bomb_sprite{
    .art = R"(
      y.. ..y
      .y. .y.
      ..y y..
      .y. .y.
      yyy yyy
      .w. .w.)"_art,
    .glyphs = U"!",
    .ink = colour::yellow,
};
constexpr Sprite aimed_sprite{
    .art = R"(
      r.r .r.
      .r. r.r
      rrr rrr
      rwr rwr
      .r. .r.)"_art,
    .glyphs = U"V",
    .ink = colour::red,
};

// Cracked, then whole.
constexpr Sprite block_sprite{
    .art = R"(
      G.gG gggg
      .GG. gggg
      Gg.G gggg
      .G.G gggg)"_art,
    .dots = "G g"_art,
};

// Without colour a cracked dot is like a whole one, so a terminal shades the cell that holds it.
constexpr Sprite crack_sprite{.art = "####"_art, .glyphs = U"▒", .ascii = U":", .ink = colour::green};

constexpr std::array rank_hues{2, 5, 10, 1, 7, 15};

void draw_moonscape(Canvas canvas, i32 ticks) {
  constexpr i32 ground = Cannon::y + 4;
  constexpr std::array<Point, 3> peak{{{-30, 0}, {0, -22}, {34, 0}}};
  const Canvas decor = canvas.as(Role::decor);
  canvas.background(canvas.exact({6, 6, 22}));
  draw_starfield(canvas, {0, status_height, standard_screen.width, 150}, ticks);
  for (i32 x = 10; x < standard_screen.width; x += 46) {
    decor.polygon({x, ground + x % 7}, peak, Colour::of(8, 0), Colour::of(8, 1));
  }
  canvas.as(Role::backdrop).fill({0, ground, standard_screen.width, tile}, Colour::of(0, 2));
  decor.fill({0, ground, standard_screen.width, 1}, colour::silver);
  for (i32 x = 5; x < standard_screen.width; x += 19)
    decor.fill({x, ground + 3 + x % 3, 6, 1}, colour::charcoal);
}

}  // namespace

void Siege::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  draw_moonscape(canvas, play.ticks());
  for (const Point cell : cells_of(Shields::size)) {
    if (shields[cell] > 0)
      canvas.sprite(block_sprite, cell * block + Point{0, shield_top}, {shields[cell] - 1});
  }
  for (const Point cell : cells_of(Shields::size)) {
    if (shields[cell] == 1)
      canvas.only(Detail::coarse).sprite(crack_sprite, {cell.x * block, shield_top + cell.y / 2 * tile + 2});
  }
  for (const Point cell : cells_of(army_size)) {
    if (army[cell] == 0) continue;
    const Colour tint = Colour::of(in_turn(rank_hues, army[cell] - 1 + wave), 4);
    draw_centred(canvas, raider_sprites[army[cell] - 1], place_of(cell), {steps, tint});
  }
  const Pose flicker{play.ticks() / 8};
  for (const Saucer& saucer : saucers) draw_centred(canvas, saucer_sprite, round(saucer.at), flicker);
  for (const Bolt& shot : shots) draw_centred(canvas, shot_sprite, round(shot.at));
  for (const Bolt& bomb : bombs) {
    draw_centred(canvas, bomb.velocity.x == 0 ? bomb_sprite : aimed_sprite, round(bomb.at), flicker);
  }
  if (reserve.wrecked > 0) {
    reserve.draw_wreck(canvas, round(cannon.at()));
  } else {
    draw_centred(canvas.as(Role::avatar), cannon_sprite, round(cannon.at()));
  }
  if (streak > 1) canvas.text({dot_units, Cannon::y + 4}, concat("x", streak), colour::yellow);
  reserve.draw_status(canvas, play, wave);
}

void Siege::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  if (subject == Subject::you) {
    draw_centred(canvas, shot_sprite, centre - Point{0, tile});
    draw_centred(canvas, cannon_sprite, centre);
  } else if (subject == Subject::danger) {
    draw_centred(canvas, raider_sprites[0], centre - Point{8, tile}, {0, Colour::of(rank_hues[0], 4)});
    draw_centred(canvas, raider_sprites[1], centre + Point{8, -tile}, {0, Colour::of(rank_hues[1], 4)});
    draw_centred(canvas, bomb_sprite, centre + Point{-8, tile});
    draw_centred(canvas, aimed_sprite, centre + Point{8, 0});
  } else {
    draw_centred(canvas, saucer_sprite, centre);
  }
}

}  // namespace tickade::siege
