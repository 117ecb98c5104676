#include "engine/game/kit/figures.hpp"
#include "engine/game/kit/sky.hpp"
#include "engine/game/kit/status_line.hpp"
#include "games/intercept/art.hpp"
#include "games/intercept/game.hpp"

namespace tickade::intercept {
namespace {

// From dusk, through the night, to dawn.
constexpr std::array sky_hues{3, 5, 7, 8, 9, 10, 6, 2};
// Each link of a chain burns another colour.
constexpr std::array link_hues{10, 3, 2, 1, 15, 13, 11, 6};

void draw_land(const Intercept& game, const Play& play, Canvas canvas) {
  constexpr i32 width = standard_screen.width;
  const Canvas decor = canvas.as(Role::decor);
  const i32 hue = sky_hues[game.wave * count_of(sky_hues) / (play.level.last_wave + 1)];
  canvas.background(canvas.exact({5, 6, 20}));
  draw_starfield(canvas, {0, status_height, width, 120}, play.ticks());
  for (i32 band = 1; band <= 10; ++band)
    decor.fill({0, ground - 62 + band * 6, width, ceil_div(band * 6, 8)}, Colour::of(hue, 0));
  for (i32 x = 0; x <= width; x += 40) {
    decor.polygon({x, ground + 4}, std::array<Point, 3>{{{-34, 0}, {0, -16 - x * 7 % 13}, {34, 0}}},
                  colour::black, colour::black);
  }
  decor.fill({0, ground + 4, width, tile}, Colour::of(hue, 1));
  for (i32 city = 0; city < city_count; ++city) {
    draw_centred(canvas, game.ruined[city] != 0 ? ruin_sprite : city_sprite, {city_places[city], ground},
                 {play.ticks() / 30 + city});
  }
  draw_centred(canvas, battery_sprite, battery, {.tint = game.loaded > 0 ? colour::green : colour::red});
  for (i32 rocket = 0; rocket < game.loaded; ++rocket)
    canvas.fill({battery.x - 16 + rocket * 8, ground + 4, 4, 4}, colour::white);
}

void draw_blast(const Blast& blast, Canvas canvas) {
  const Point at = round(blast.at);
  const i32 radius = Blast::radius_at(blast.age);
  const Colour flame = Colour::of(link_hues[std::min(blast.link, count_of(link_hues) - 1)], 3);
  canvas.disc(at, radius, flame);
  canvas.as(Role::decor).disc(at, radius * 3 / 4, flame.lighter(2));
  if (blast.is_bullseye != 0)
    canvas.as(Role::decor).ring(at, 6 + blast.age / 2, colour::yellow.darker(blast.age / 10));
  if (blast.link > 0 && radius > 6)
    canvas.text(at - Point{0, 4}, concat(blast.link), colour::black, Align::centre);
}

void draw_bomb(const Bomb& bomb, i32 ticks, Canvas canvas) {
  const Point at = round(bomb.at);
  if (bomb.hanging == 0 && bomb.payload != Payload::dodger)
    canvas.as(Role::decor).line(bomb.from, at, colour::red.darker(3));
  draw_centred(canvas, bomb_sprites[static_cast<i32>(bomb.payload)], at, {ticks / 8});
}

}  // namespace

void Intercept::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  draw_land(*this, play, canvas);
  if (airship.health > 0) {
    draw_centred(canvas, airship_sprite, {airship.x, airship_y}, {.tint = colour::violet});
    canvas.fill({airship.x - airship_health, airship_y - 12, 2 * airship.health, 4}, colour::red);
  }
  for (const Path& rocket : rockets) {
    canvas.only(Detail::fine).line(rocket.from, round(rocket.at), colour::sky);
    draw_centred(canvas, mark_sprite, rocket.to);
  }
  for (const Blast& blast : blasts) draw_blast(blast, canvas);
  for (const Bomb& bomb : bombs) draw_bomb(bomb, play.ticks(), canvas);
  if (pause > 0) {
    draw_centred(canvas, city_sprite, {48, 76});
    canvas.text({60, 72}, concat(cities(), " x ", city_points));
  }
  draw_centred(canvas.as(Role::avatar), sight_sprite, cursor());

  if (streak > 1) canvas.text({4, 10}, concat("x", streak), colour::yellow);
  status::standard(canvas, play.score(), wave, cities());
}

void Intercept::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  if (subject == Subject::you) return draw_centred(canvas, sight_sprite, centre);
  for (const i32 file : {-1, 0, 1}) {
    draw_centred(canvas, subject == Subject::danger ? bomb_sprites[(file + 3) % 3] : city_sprite,
                 centre + Point{file * 13, 0});
  }
}

}  // namespace tickade::intercept
