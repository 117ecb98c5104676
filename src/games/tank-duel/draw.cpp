#include "games/tank-duel/game.hpp"

namespace tickade::tank_duel {
namespace {

// By the hits that cover can still take, and then wall.
constexpr std::array<Sprite, cover_strength + 2> maze_sprites{{
    {},
    {.art = R"(
       ........
       .Yn.....
       nnN..Yn.
       ....nnN.
       .YYn....
       Ynnn.YYn
       nnNNYnnN
       .NN..NN.)"_art,
     .glyphs = U"░░",
     .ascii = U"::",
     .ink = colour::yellow.darker(2)},
    {.art = R"(
       .YYn.YYn
       YnnNYnnN
       .NN..NN.
       Yn.YYn.Y
       nNYnnNYn
       .YYn.YYn
       YnnNYnnN
       .NN..NN.)"_art,
     .glyphs = U"▒▒",
     .ascii = U"%%",
     .ink = colour::yellow.darker(2)},
    {.art = R"(
       +#######
       #+####+-
       #######-
       #######-
       #######-
       #######-
       #+####+-
       --------)"_art,
     .glyphs = U"██",
     .ascii = U"##"},
}};

constexpr Sprite shell_sprite{
    .art = R"(
      .#. .+.
      #w# +w+
      .#. .+.)"_art,
    .dots = "+"_art,
    .ascii = U"*",
};

constexpr Sprite wreck_sprite{
    .art = R"(
      ...r.... ....o...
      ..ro.r.. ..r.or..
      .royoo.. ..oyyor.
      ..oyyor. .royyo..
      .-S--S-. .-S--S-.
      SS----SS SS----SS
      S.S..S.S S.S..S.S
      .SSSSSS. .SSSSSS.)"_art,
    .glyphs = U"&% %&",
};

constexpr Point swung(FixedPoint point, i32 angle) { return round(turned(point, angle)); }

void draw_slab(Canvas canvas, Point origin, i32 angle, FixedBox box, Colour inside, Colour edge) {
  const std::array corners{swung(box.corner(), angle), swung({box.right(), box.y}, angle),
                           swung({box.right(), box.bottom()}, angle), swung({box.x, box.bottom()}, angle)};
  canvas.polygon(origin, corners, inside, edge);
}

void draw_tank(const Tank& tank, i32 player, const Play& play, Canvas canvas) {
  const Point at = play.level.on_screen(tank.at);
  const Colour tint = versus::colour_of(player);
  if (tank.wrecked > 0) return canvas.sprite(wreck_sprite, at - Point{4, 4}, {play.ticks() / 6, tint});
  if (tank.shielded > 0 && play.ticks() / 6 % 2 == 0) canvas.ring(at, 9, colour::white);

  const Canvas fine = canvas.only(Detail::fine);
  const i32 recoil = tank.reloading > reload_ticks - 6 ? 2 : 0;
  const i32 tread = (at.x + at.y) % 2;
  draw_slab(fine, at, tank.angle, {-5, -4, 10, 8}, colour::charcoal, colour::grey.lighter(tread));
  draw_slab(fine, at, tank.angle, {-3, -4, 6, 8}, tint, tint);
  fine.line(at + swung({0, -3}, tank.angle), at + swung({0, recoil - 8}, tank.angle), colour::white);
  // A terminal cannot show a hull turning, so there a dot marks the muzzle.
  const Canvas coarse = canvas.only(Detail::coarse);
  const Point muzzle = at + swung({0, -9}, tank.angle);
  coarse.fill({at.x - 4, at.y - 4, tile, tile}, tint);
  coarse.fill({muzzle.x - 2, muzzle.y - 2, dot_units, dot_units}, colour::white);
  versus::draw_emblem(canvas, player, at);
}

// Where the viewer's next shell would go, as far as the first thing that it meets.
void draw_sights(const TankDuel& game, i32 player, const Level& level, Canvas canvas) {
  const Tank& tank = game.tanks[player];
  for (i32 out = 4; tank.wrecked == 0 && out <= 40; out += 4) {
    const FixedPoint place = tank.at + towards(tank.angle) * out;
    if (level.is_wall(cell_at(place)) || game.cover[cell_at(place)] > 0) return;
    if (out < 16 || out % 8 != 0) continue;
    const Point at = level.on_screen(place);
    canvas.only(Detail::fine).fill({at.x, at.y, 1, 1}, versus::colour_of(player));
    canvas.only(Detail::coarse)
        .as(Role::backdrop)
        .fill({at.x - 2, at.y - 2, 4, 4}, versus::colour_of(player).darker(4));
  }
}

}  // namespace

void TankDuel::render(const Play& play, Canvas canvas, i32 viewer) const {
  const Level& level = play.level;
  canvas.as(Role::decor).fill(level.box(), canvas.exact({34, 30, 20}));
  level.draw_fence(canvas);
  Rng scatter(3);
  for (i32 pebble = 0; pebble < level.size.area() / 5; ++pebble) {
    const Point at = level.corner_of(level.size.cell(scatter.below(level.size.area())));
    canvas.as(Role::decor).fill({at.x + pebble % 6, at.y + pebble % 7, 2, 1}, canvas.exact({52, 46, 30}));
  }
  canvas.tiles(maze_sprites, level.corner, level.size,
               [&](Point cell) { return level.is_wall(cell) ? cover_strength + 1 : cover[cell]; },
               {.tint = colour::grey});
  draw_sights(*this, viewer, level, canvas);
  versus::PerSlot<Point> middles{};
  for (const i32 slot : match.standing()) {
    middles[slot] = level.on_screen(tanks[slot].at);
    draw_tank(tanks[slot], slot, play, canvas.as(match.role_of(slot, viewer)));
  }
  for (const Shell& shell : shells)
    canvas.sprite(shell_sprite, level.on_screen(shell.at) - Point{1, 1},
                  {shell.life / 3, versus::colour_of(shell.owner)});
  match.draw(play, canvas, viewer, middles, tile);
}

}  // namespace tickade::tank_duel
