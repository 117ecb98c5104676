#include "engine/game/kit/figures.hpp"
#include "engine/game/kit/lookup.hpp"
#include "engine/game/kit/scrolling.hpp"
#include "games/rally/game.hpp"

namespace tickade::rally {
namespace {

constexpr Box window{0, status_height, 160, standard_screen.height - status_height};
constexpr i32 panel_width = 48;
constexpr i32 radar_scale = 2;

constexpr Art car_art = R"(
  ................ ................
  ................ ................
  .SKSK........... .KSKS...........
  .SKSK.....KSK... .KSKS.....SKS...
  -..s......KSK... -..s......SKS...
  -#######...s.#.. -#######...s.#..
  -#++#ww#######+. -#++#ww#######+.
  -###wwkc+++++##y -###wwkc+++++##y
  -###wwkc#######y -###wwkc#######y
  -#--#ss#------#. -#--#ss#------#.
  -#------...s.-.. -#------...s.-..
  -..s......KSK... -..s......SKS...
  .SKSK.....KSK... .KSKS.....SKS...
  .SKSK........... .KSKS...........
  ................ ................
  ................ ................)"_art;

// The glyphs have two frames for each Direction.
constexpr Sprite car_sprite{
    .art = car_art,
    .glyphs = U"▄/\\▄ ▄/\\▄ █@@█ █@@█ /█@█ /█@█ █@█\\ █@█\\\n█@@█ █@@█ ▀\\/▀ ▀\\/▀ \\█@█ \\█@█ █@█/ █@█/",
};

constexpr Sprite rival_sprite{
    .art = car_art,
    .glyphs = U"▄/\\▄ ▄/\\▄ ████ ████ /███ /███ ███\\ ███\\\n████ ████ ▀\\/▀ ▀\\/▀ \\███ \\███ ███/ ███/",
};

constexpr Sprite flag_sprite{
    .art = R"(
      w###........ w#..........
      w#++###..... w####.......
      w#######+##. w#++#####...
      w######--... w######+####
      w##---...... w###-----...
      w--......... w---........
      w........... w...........
      w........... w...........
      w........... w...........
      ss.......... ss..........)"_art,
    .glyphs = U"|█>\n|  ",
};

constexpr Sprite rock_sprite{
    .art = R"(
      ....ssss....
      ..sswwsssS..
      .swwsssssSS.
      .swsssSssSS.
      ssssssSsSSSS
      sssSssssSSSS
      ssSSsssSSSSK
      SssssSSSSSKK
      .SSSSSSSKKK.)"_art,
    .glyphs = U"▄█▄\n███",
    .ascii = U"/^\\\n###",
    .ink = colour::silver,
};

constexpr Sprite smoke_sprite{
    .art = R"(
      ...www...... ......www...
      ..wwwww.ww.. ..ww.wwwww..
      .wwwwwswwww. .wwwwswwwww.
      wwwwswwwwwws wwwwwwwswwws
      wwwwwwwwswws wwswwwwwwwws
      .wswwwwwwws. .wwwwwswwws.
      wwwwwswwwwws wwwwwwwwwwws
      .wwwsswwwss. .swwwsswwss.
      ..sss..sss.. ..sss..sss..)"_art,
    .glyphs = U"(░) )░(\n(░) )░(",
    .ascii = U"(%) )%(\n(%) )%(",
};

constexpr Sprite bush_sprite{
    .art = R"(
      ..+##...
      .++###-.
      +####+#-
      ##+####-
      #####---
      .-##---.
      ..----..)"_art,
};

constexpr std::array land_hues{13, 2, 11, 7};
constexpr std::array rival_colours{colour::red, colour::pink, colour::orange};

void draw_land(const Level& level, Canvas canvas, Point cell, Colour land) {
  const Point at = cell * cell_units;
  const Canvas decor = canvas.as(Role::decor);
  if (level.is_road(cell)) {
    const bool across = level.is_road(cell + Point{1, 0}) && level.is_road(cell - Point{1, 0});
    const bool along = level.is_road(cell + Point{0, 1}) && level.is_road(cell - Point{0, 1});
    if (across && !along) decor.fill({at.x + 5, at.y + 7, 6, 1}, colour::grey);
    if (along && !across) decor.fill({at.x + 7, at.y + 5, 1, 6}, colour::grey);
    return;
  }
  const Colour tint = level.size.contains(cell) ? land : land.darker();
  canvas.fill({at.x, at.y, cell_units, cell_units}, tint);
  for (const Direction way : directions) {
    if (!level.is_road(cell + step(way))) continue;
    const Point kerb = at + Point{way == Direction::right ? 15 : 0, way == Direction::down ? 15 : 0};
    decor.fill({kerb.x, kerb.y, is_horizontal(way) ? 1 : cell_units, is_horizontal(way) ? cell_units : 1},
               land.lighter(3));
  }
  const i32 scatter = wrap(cell.x * 7 + cell.y * cell.y * 3, 11);
  if (scatter < 6)
    decor.sprite(bush_sprite, at + Point{2 + scatter, 2 + scatter * 3 % 5}, {.tint = tint.lighter()});
}

Colour colour_of(const Flag& flag) { return flag.doubles != 0 ? colour::green.lighter() : colour::yellow; }

void draw_car(Canvas canvas, const Sprite& sprite, const Stepper& driver, Direction facing, Colour tint) {
  canvas.sprite(sprite, driver.at(cell_units),
                {2 * static_cast<i32>(facing) + driver.progress / 250 % 2, tint, facing});
}

// Towards the nearest flag, so that nobody has to read the radar while driving.
void draw_pointer(const Rally& game, Canvas canvas) {
  if (game.flags.empty() || !game.campaign.playing()) return;
  const Flag& nearest =
      *std::ranges::min_element(game.flags, {}, [&](const Flag& flag) { return game.to_car.at(flag.cell); });
  const Point offset = nearest.cell * cell_units - game.car.at(cell_units);
  if (manhattan(offset, {}) < 3 * cell_units) return;
  const i32 degrees = angle_of(fixed(offset));
  const std::array tip{round(towards(degrees) * 23), round(towards(degrees - 14) * 16),
                       round(towards(degrees + 14) * 16)};
  canvas.polygon(Rally::centre_of(game.car), tip, colour::white, colour::white);
}

void draw_world(const Rally& game, const Play& play, Canvas canvas, Box seen) {
  const i32 ticks = play.ticks();
  const Colour land = Colour::of(in_turn(land_hues, game.campaign.stage), game.campaign.glowing() ? 4 : 2);
  each_cell_seen(seen, cell_units, [&](Point cell) { draw_land(play.level, canvas, cell, land); });
  for (const Point rock : game.rocks) canvas.sprite(rock_sprite, rock * cell_units + Point{2, 4});
  for (const Flag& flag : game.flags) {
    const Point at = flag.cell * cell_units;
    canvas.sprite(flag_sprite, at + Point{3, 3}, {ticks / 12, colour_of(flag)});
    if (flag.doubles != 0) canvas.text(at + Point{7, 8}, "2");
  }
  for (const Puff& puff : game.smoke)
    canvas.sprite(smoke_sprite, puff.cell * cell_units + Point{2, 4}, {ticks / 8});
  for (const Rival& rival : game.rivals) {
    const Direction facing = rival.spin_left > 0 ? directions[rival.spin_left / 5 % 4] : rival.heading;
    draw_car(canvas, rival_sprite, rival, facing, rival_colours[static_cast<i32>(rival.mind)]);
  }
  draw_car(canvas.as(Role::avatar), car_sprite, game.car, game.campaign.spun(game.car.heading), colour::sky);
  if (game.is_shielded(play.level)) {
    const bool fading = play.level.shield_ticks - game.campaign.clock < 60;
    canvas.as(Role::decor).ring(Rally::centre_of(game.car), 10, fading ? colour::red : colour::cyan);
  }
  draw_pointer(game, canvas);
  game.campaign.draw_moment(canvas, Rally::centre_of(game.car));
}

void draw_panel(const Rally& game, const Play& play, Canvas canvas) {
  const Level& level = play.level;
  canvas.fill({window.right(), window.y, panel_width, window.height}, colour::black);
  const Box radar{window.right() + (panel_width - level.size.width * radar_scale) / 2, 64,
                  level.size.width * radar_scale, level.size.height * radar_scale};
  const auto blip = [&](Canvas on, Point cell, Colour tint) {
    on.fill({radar.x + cell.x * radar_scale, radar.y + cell.y * radar_scale, radar_scale, radar_scale}, tint);
  };
  canvas.as(Role::backdrop).fill(radar, colour::blue.darker(3));
  for (const Point cell : cells_of(level.size)) {
    if (!level.is_road(cell)) blip(canvas.as(Role::decor), cell, colour::navy);
  }
  for (const Flag& flag : game.flags) blip(canvas, flag.cell, colour_of(flag));
  for (const Rival& rival : game.rivals) blip(canvas, rival.cell, colour::red);
  blip(canvas, game.car.cell, play.ticks() / 10 % 2 == 0 ? colour::white : colour::sky);

  const i32 left = window.right() + 4;
  const bool low = game.fuel < level.fuel / 6 && play.ticks() / 15 % 2 == 0;
  canvas.as(Role::backdrop).fill({left, 48, 40, 4}, colour::charcoal);
  canvas.fill({left, 48, ceil_div(40 * game.fuel, level.fuel), 4}, low ? colour::red : colour::orange);
  canvas.text({left, 40}, "E", colour::silver);
  canvas.text({left + 40, 40}, "F", colour::silver, Align::right);
  canvas.sprite(flag_sprite, {left, 139},
                {0, game.multiplier > 1 ? colour::green.lighter() : colour::yellow});
  canvas.text({left + 40, 136}, concat(game.flags.size()), colour::white, Align::right);
  canvas.text({left + 40, 152}, concat("+", flag_points * (game.flags_taken + 1) * game.multiplier),
              colour::silver, Align::right);
}

}  // namespace

void Rally::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  const Size size = play.level.size;
  const Box world{-cell_units, -cell_units, (size.width + 2) * cell_units, (size.height + 2) * cell_units};
  canvas.as(Role::backdrop).fill(window, colour::charcoal);
  draw_scrolled(canvas, window, world, centre_of(car),
                [&](Canvas view, Box seen) { draw_world(*this, play, view, seen); });
  draw_panel(*this, play, canvas);
  campaign.draw_status(canvas, play);
}

void Rally::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  constexpr Direction right = Direction::right;
  constexpr i32 frame = 2 * static_cast<i32>(right);
  if (subject == Subject::you) draw_centred(canvas, car_sprite, centre, {frame, colour::sky, right});
  if (subject == Subject::danger)
    draw_centred(canvas, rival_sprite, centre, {frame, rival_colours[0], right});
  if (subject == Subject::prize) draw_centred(canvas, flag_sprite, centre, {.tint = colour::yellow});
}

}  // namespace tickade::rally
