#include "engine/game/kit/figures.hpp"
#include "games/swarm/game.hpp"

namespace tickade::swarm {
namespace {

// Midge, moth, queen and wounded queen.
constexpr Art queen_art = R"(
  ...y.yy.y... ...y.yy.y...
  +...yyyy...+ ....yyyy....
  ##+.rwwr.+## ..+.rwwr.+..
  #w##oooo##w# .###oooo###.
  ####yyyy#### #w##yyyy##w#
  .--#oooo#--. ####oooo####
  .##..yy..##. -##..yy..##-
  .#...oo...#. .-...oo...-.)"_art;

constexpr std::array<Sprite, 4> moth_sprites{{
    {
        .art = R"(
          ....y..y.... ....y..y....
          .cc..yy..cc. .....yy.....
          .cwc.rr.cwc. .....rr.....
          ..cccyyccc.. ..cccyyccc..
          ....CooC.... .cwcCooCcwc.
          .....yy..... .cc..yy..cc.
          .....oo..... .....oo.....
          .....w...... ......w.....)"_art,
        .glyphs = U"\\i/ -i-",
        .ink = colour::yellow,
    },
    {
        .art = R"(
          ...s....s... ...s....s...
          pp..s..s..pp ..p.s..s.p..
          pwpp.ww.ppwp .ppp.ww.ppp.
          ppppPssPpppp .pwpPssPpwp.
          .PPpPwwPpPP. ..PpPwwPpP..
          ..vvvssvvv.. ...vvssvv...
          .vwv.ww.vwv. ..vwvwwvwv..
          .vv......vv. ..vv....vv..)"_art,
        .glyphs = U"}m{ )m(",
        .ink = colour::pink,
    },
    {.art = queen_art, .glyphs = U"<Q> {Q}"},
    {.art = queen_art, .glyphs = U"<q> {q}"},
}};

constexpr Sprite ship_sprite{
    .art = R"(
      .....++..... .....++.....
      .....##..... .....##.....
      ....#cc#.... ....#cc#....
      .b..#cC#..b. .b..#cC#..b.
      .#.######.#. .#.######.#.
      .####bb####. .####bb####.
      ##--####--## ##--####--##
      #...o..o...# #...y..y...#)"_art,
    .glyphs = U"/A\\",
};

constexpr Sprite shot_sprite{.art = "ww\ncc\ncc\nbb\nBB"_art, .glyphs = U"|", .ink = colour::cyan};
constexpr Sprite sting_sprite{
    .art = R"(
      ..R..
      .RrR.
      .rrr.
      rryrr
      rywyr
      rywyr
      rryrr
      .rrr.)"_art,
    .glyphs = U"*",
    .ink = colour::red,
};
constexpr Colour captive_tint = colour::red;

// Stars stream past at three depths, dim and blue so that none looks like a sting.
void draw_slipstream(Canvas canvas, i32 ticks) {
  Rng scatter(11);
  for (i32 star = 0; star < 48; ++star) {
    const i32 depth = 1 + star % 3;
    const i32 x = scatter.below(standard_screen.width);
    const i32 y = (scatter.below(standard_screen.height) + ticks * depth / 4) % standard_screen.height;
    canvas.as(Role::decor).fill({x, y, 1, 1}, Colour::of(8 + star % 2, depth - 1));
  }
}

void draw_beam(const Moth& queen, Canvas canvas) {
  const Point top = round(queen.at);
  const i32 reach = Cannon::y + tile - top.y;
  const i32 grown = std::min(reach, reach * queen.age / beam_warning_ticks);
  for (i32 down = 6 + queen.age / 3 % tile; down < grown; down += tile) {
    const i32 half = 2 + beam_reach * down / reach;
    canvas.fill({top.x - half, top.y + down, 2 * half, 2},
                down / tile % 2 == 0 ? colour::sky : colour::violet);
  }
}

void draw_moth(const Swarm& game, const Moth& moth, i32 ticks, Canvas canvas) {
  if (moth.errand == Errand::beaming) draw_beam(moth, canvas);
  if (moth.has_captive) {
    // It rises up the beam, and from then on rides above her.
    const FixedPoint perch = moth.at - FixedPoint{0, tile};
    const Fixed to_go = Fixed(game.captured * game.reserve.wrecked) / Reserve::wreck_ticks;
    draw_centred(canvas, ship_sprite, round(perch + (game.ship.at() - perch) * to_go),
                 {.tint = captive_tint});
  }
  const i32 beat = moth.errand == Errand::resting ? 24 : 6;
  draw_centred(canvas, moth_sprites[static_cast<i32>(moth.breed) - 1 + moth.wounds], round(moth.at),
               {ticks / beat, moth.wounds == 0 ? colour::green : colour::blue});
}

}  // namespace

void Swarm::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  canvas.background(canvas.exact({10, 4, 22}));
  draw_slipstream(canvas, play.ticks());
  if (is_parade(play.level)) {
    canvas.text({standard_screen.width / 2, 2 * tile}, concat(kills, "/", parade_size), colour::yellow,
                Align::centre);
  }
  for (const Moth& moth : moths) {
    if (moth.is_present()) draw_moth(*this, moth, play.ticks(), canvas);
  }
  for (const Bolt& shot : shots) draw_centred(canvas, shot_sprite, round(shot.at));
  for (const Bolt& bolt : stings) draw_centred(canvas, sting_sprite, round(bolt.at));
  if (docking > 0) {
    const FixedPoint berth = ship.at() + FixedPoint{2 * twin_offset, 0};
    draw_centred(canvas, ship_sprite, round(berth + (rescued_at - berth) * (Fixed(docking) / docking_ticks)));
  }
  if (reserve.wrecked > 0 && captured == 0) reserve.draw_wreck(canvas, round(ship.at()));
  for (i32 index = 0; index < ships && reserve.wrecked == 0; ++index) {
    draw_centred(canvas.as(Role::avatar), ship_sprite, round(ship_at(index)), {play.ticks() / 4});
  }
  reserve.draw_status(canvas, play, wave);
}

void Swarm::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  if (subject == Subject::you) {
    draw_centred(canvas, shot_sprite, centre - Point{0, tile});
    draw_centred(canvas, ship_sprite, centre);
  } else if (subject == Subject::danger) {
    draw_centred(canvas, moth_sprites[1], centre - Point{0, tile});
    draw_centred(canvas, sting_sprite, centre + Point{-tile, 0});
    draw_centred(canvas, sting_sprite, centre + Point{tile, 4});
  } else {
    draw_centred(canvas, moth_sprites[2], centre, {.tint = colour::green});
  }
}

}  // namespace tickade::swarm
