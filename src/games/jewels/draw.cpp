#include "engine/game/kit/figures.hpp"
#include "engine/game/kit/lookup.hpp"
#include "engine/game/kit/status_line.hpp"
#include "games/jewels/game.hpp"

namespace tickade::jewels {
namespace {

// In the order of Gem, after the first. Each has its own shape, so that colour is never needed.
constexpr Sprite jewel_sprite{
    .art = R"(
      ..+++..+++.. .++++++++++. .....++..... .....++..... ..++++++++.. ....++++....
      .+w+#++###-. ++########-- ....+w#-.... .....+#..... .+w++##+##-. ..++####+-..
      +w+########- +#ww+++++#-- ...+w+##-... ....+w#-.... +w++####+##- .++ww#####-.
      ++#########- +#w+####-#-- ..+w++###-.. ....+w#-.... ++++++++++-- .+ww+#####-.
      +##########- +#+#####-#-- .+w+++####-. ...+w+##-... +##+####-##- +#w+#######-
      +#########-- +#+#####-#-- ++++++#####- ...+++##-... .+#+####-#-. +##########-
      .+#######--. +#+#####-#-- +#####------ ..+++####-.. ..+#+##-#-.. +##########-
      ..+#####--.. +#+#####-#-- .+####-----. ..++#####-.. ..+#+##-#-.. +#########--
      ...+###--... +#+------#-- ..+###----.. .++#######-. ...+####-... .+#######--.
      ....+#--.... +#########-- ...+##---... .+#########. ....+##-.... .-######---.
      .....--..... +----------- ....+#--.... +##-------#- ....+##-.... ..--------..
      ............ .----------. .....--..... ------------ .....--..... ....----....)"_art,
    .glyphs = U"█▄█ ███ ▄█▄ ▗█▖ ███ ▄▀▄\n▝█▘ ▀▀▀ ▝█▘ ▀▀▀ ▝█▘ ▝▀▘",
    .ascii = U"RRR [E] /S\\ .T. AAA (p)\n\\R/ [E] \\S/ TTT 'A' (p)",
};

constexpr Sprite stone_sprite{
    .art = R"(
      ..########..
      .#++++###--.
      #++####-###-
      #+####-####-
      #####-#####-
      ##--#######-
      ####-###+##-
      #######+###-
      ##+######---
      #######-----
      .----------.
      ..--------..)"_art,
    .glyphs = U"▒▒▒\n▒▒▒",
    .ascii = U"###\n###",
};

constexpr Sprite star_sprite{
    .art = R"(
      .....##..... #....##....#
      .....##..... .#...++...#.
      ....#++#.... ..#..++..#..
      ....#++#.... ...#+ww+#...
      ..##+ww+##.. ...+wwww+...
      ##++wwww++## #++wwwwww++#
      ##++wwww++## #++wwwwww++#
      ..##+ww+##.. ...+wwww+...
      ....#++#.... ...#+ww+#...
      ....#++#.... ..#..++..#..
      .....##..... .#...++...#.
      .....##..... #....##....#)"_art,
    .glyphs = U"\\|/ -*-\n/|\\ -*-",
};

constexpr Sprite rise_sprite{
    .art = R"(
      ...##...
      ..####..
      .######.
      ...##...
      ...##...
      ........
      ########)"_art,
    .glyphs = U"↑ ",
    .ascii = U"^ ",
};

constexpr std::array gem_colours{colour::black,  colour::red,    colour::green, colour::blue, colour::yellow,
                                 colour::violet, colour::silver, colour::grey,  colour::cyan};
constexpr std::array wall_hues{8, 11, 5, 2, 13, 7};
constexpr i32 panel_x = 132;

void draw_gem(Canvas canvas, Gem gem, Point corner, i32 ticks) {
  if (gem == Gem::none) return;
  const auto index = static_cast<i32>(gem);
  const Colour tint = gem_colours[index];
  const Point at = corner + Point{2, 2};
  canvas.as(Role::decor).fill({corner.x + 1, corner.y + 1, gem_side - 2, gem_side - 2}, tint.darker(7));
  if (is_jewel(gem)) return canvas.sprite(jewel_sprite, at, {index - 1, tint});
  canvas.sprite(gem == Gem::star ? star_sprite : stone_sprite, at, {ticks / 10, tint});
}

void draw_triple(Canvas canvas, const Triple& triple, Point lowest, i32 ticks) {
  for (i32 index = 0; index < match_length; ++index) {
    draw_gem(canvas, triple[index], lowest + Point{0, (index - 2) * gem_side}, ticks);
  }
}

void draw_heap(const Jewels& game, Canvas canvas, i32 ticks) {
  for (const Point cell : cells_of(game.well.size())) {
    const Point corner = game.corner_of(cell);
    Gem gem = game.well.gems[cell];
    if (gem != Gem::none && game.phase == Phase::buried && cell.y * row_ticks >= game.phase_ticks)
      gem = Gem::stone;
    if (game.well.marked[cell] && game.phase_ticks < flash_ticks * 2 / 3) {
      canvas.sprite(star_sprite, corner + Point{2, 2},
                    {game.phase_ticks / 6, gem_colours[static_cast<i32>(gem)]});
    } else {
      draw_gem(canvas, gem, corner, ticks);
    }
  }
}

}  // namespace

void Jewels::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  const Point corner = corner_of({0, hidden_rows});
  const Box inside{corner.x, corner.y, well.width * gem_side, (rows - hidden_rows) * gem_side};
  const Colour wall = Colour::of(in_turn(wall_hues, stage), 3);
  const Canvas decor = canvas.as(Role::decor);
  decor.frame(inside, tile, wall.darker(3));
  canvas.frame(inside, dot_units, wall);
  decor.frame(inside, 1, wall.lighter(2));
  for (const Point place : cells_of(well.size())) {
    const Point at = corner_of(place);
    decor.fill({at.x + 7, at.y + 7, 2, 2}, colour::charcoal);
  }
  draw_heap(*this, canvas, play.ticks());

  if (phase == Phase::falling) {
    const Point landing = corner_of({cell.x, well.landing_row(cell.x)});
    canvas.fill({landing.x + dot_units, landing.y + gem_side - dot_units, gem_side - dot_units - 2, 2},
                colour::grey);
    draw_triple(canvas.as(Role::avatar), triple, corner_of(cell), play.ticks());
  }
  // Between two triples, the player's piece is the next one.
  decor.frame({panel_x, 16, gem_side, 3 * gem_side}, 1, wall);
  draw_triple(phase == Phase::falling ? canvas : canvas.as(Role::avatar), next, {panel_x, 16 + 2 * gem_side},
              play.ticks());
  canvas.text({panel_x + tile, 80}, concat(cleared), colour::silver, Align::centre);
  if (chain > 1) canvas.text({panel_x + tile, 104}, concat("x", chain), colour::yellow, Align::centre);
  if (play.level.rise_ticks > 0) {
    const Colour urgency = until_rise < 3 * info.hz ? colour::red : colour::silver;
    canvas.sprite(rise_sprite, {panel_x + dot_units, 152}, {.tint = urgency});
    canvas.text({panel_x + tile, 168}, concat(ceil_div(until_rise, info.hz)), urgency, Align::centre);
  }

  status::score(canvas, play.score());
  status::level(canvas, stage);
  status::gauge(canvas, cleared % gems_per_level, gems_per_level, colour::cyan);
}

void Jewels::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  // Three gems do not fit at the well's spacing, so here they touch.
  const auto jewel = [&](Gem gem, Point offset) {
    const auto index = static_cast<i32>(gem);
    draw_centred(canvas, jewel_sprite, centre + offset, {index - 1, gem_colours[index]});
  };
  if (subject == Subject::you) {
    jewel(Gem::emerald, {0, -6});
    jewel(Gem::topaz, {0, 6});
  } else if (subject == Subject::danger) {
    canvas.fill({0, portrait_box.y, portrait_box.width, 3}, colour::red);
    for (const i32 x : {-12, 0, 12})
      draw_centred(canvas, stone_sprite, centre + Point{x, 2}, {.tint = colour::silver});
  } else {
    for (const i32 x : {-12, 0, 12}) jewel(Gem::ruby, {x, 0});
  }
}

}  // namespace tickade::jewels
