#include "engine/game/kit/sky.hpp"
#include "games/lancers/game.hpp"

namespace tickade::lancers {
namespace {

// Gliding, beating and two strides.
constexpr Art hero_art = R"(
  ....ry........ ....ry........ ....ry........ ....ry........
  ....yyk....... ....yyk....... ....yyk....... ....yyk.......
  w...yyssssssww ....yyssssssww ....yyssssssww ....yyssssssww
  ww..YYy...##.. ....YYy...##.. ....YYy...##.. ....YYy...##..
  +ww.yy....#koo ....yy....#koo ....yy....#koo ....yy....#koo
  .+wwYY#..##... #..#YY#..##... #..#YY#..##... #..#YY#..##...
  ##+ww#####.... ##########.... ##########.... ##########....
  .#########.... .#+www####.... .#+www####.... .#+www####....
  ..-------..... ..+ww----..... ..-------..... ..-------.....
  ...oo......... .+ww.o........ ....o..o...... .....oo.......
  .............. .ww........... ...o....o..... .....oo.......
  .............. .w............ ...oo...oo.... .....ooo......)"_art;

// Rivals ride bats, all in the colour of their rank, so that none looks like the player's bird.
constexpr Art rival_art = R"(
  ......+.+..... ......+.+..... ......+.+..... ......+.+.....
  #.....+++..... ......+++..... ......+++..... ......+++.....
  ##....#k#SSSSS ......#k#SSSSS ......#k#SSSSS ......#k#SSSSS
  #-#...###..... ......###..... ......###..... ......###.....
  #--#..-#-.#.#. ......-#-.#.#. ......-#-.#.#. ......-#-.#.#.
  #-#-#.---.###. ......---.###. ...#..---.###. ...#..---.###.
  ##-#-######w## ...########w## ..#-#######w## ..#-#######w##
  .#.##########. ..#-#-#######. .#-#-########. .#-#-########.
  .....-----.w.. .#-#-#----.w.. .#.#.-----.w.. .#.#.-----.w..
  ....-..-...... #--##..-...... .....-..-..... ......--......
  .............. #-#........... ....-....-.... ......--......
  .............. ##............ ....--...--... ......---.....)"_art;

constexpr Sprite hero_sprite{.art = hero_art, .dots = ".yw .yw\n### ###\n.o. w.."_art, .ascii = U"@"};
constexpr Sprite rival_sprite{.art = rival_art, .dots = "##. .#.\n### ###\n... #.."_art, .ascii = U"R"};

constexpr Sprite threat_sprite{.art = "yy\nyy\nyy\n..\nyy"_art};

// The last frame is cracked.
constexpr Sprite egg_sprite{
    .art = R"(
      ..ww.. ..ww..
      .wwww. .wkww.
      .w#ww. .w#kw.
      wwww#s wwkw#s
      w#wwws wkwkws
      wwww#s wwww#s
      .ssss. .ssss.)"_art,
    .glyphs = U"() {}",
    .ink = colour::white,
};

constexpr Sprite wyrm_sprite{
    .art = R"(
      ......gg.......... ..................
      .....gggg......... ..................
      ....gGgGgg...y.y.. .............y.y..
      .....GgGgg...gggg. .............gggg.
      g.....gggg..ggrggg ......gggg..ggrggg
      gg..ggggggggggw.w. ....gggggggggggw.w
      .ggggyyyyyygggr... gggggyGgGgygggr...
      ..gg........ggggg. g.gg.gGgGg...gw.w.
      .................. ......ggg....gggg.)"_art,
    .dots = ".g.gg ...gg\ngggg. ggggr"_art,
    .ascii = U"W",
};

constexpr std::array<Sprite, 3> ledge_sprites{{
    {},
    {.art = "oooNoooN\nnnnNnnnN\nN..N..N.\n.NN.NN.N"_art, .dots = "n."_art, .ascii = U"-"},
    {.art = "++++++++\n########\n#-###--#\n-.---..-"_art, .dots = "##"_art, .ascii = U"="},
}};

constexpr std::array rank_tints{colour::red, colour::violet, colour::green};

void draw_cavern(Canvas canvas, i32 ticks) {
  const Canvas decor = canvas.as(Role::decor);
  canvas.background(canvas.exact({16, 8, 24}));
  draw_starfield(canvas, {0, 8, 160, 100}, ticks);
  for (i32 peak = 0; peak < 4; ++peak) {
    const std::array<Point, 4> cone{
        {{-40, 0}, {-4, -44 - peak * 29 % 50}, {4, -42 - peak * 29 % 50}, {40, 0}}};
    decor.polygon({10 + peak * 47, lava}, cone, Colour::of(6, 0), Colour::of(5, 0));
  }
  for (i32 ember = 0; ember < 10; ++ember) {
    const i32 rise = (ticks / 3 + ember * 23) % 60;
    decor.fill({ember * 17 + (sine(rise * 9) * 3).round(), lava - rise, 1, 1},
               colour::orange.darker(rise / 16));
  }
}

void draw_lava(Canvas canvas, i32 ticks) {
  canvas.fill({0, lava + 2, 160, 8}, colour::red.darker());
  for (i32 x = 0; x < 160; x += 4) {
    const i32 swell = (sine(x * 7 + ticks * 3) * 1.5_fx).round();
    canvas.as(Role::decor).fill({x, lava + swell, 4, 4}, colour::orange);
    canvas.as(Role::decor).fill({x, lava + swell, 4, 1}, colour::yellow);
  }
}

void draw_wrapped(Canvas canvas, const Sprite& sprite, FixedPoint feet, Pose pose) {
  sky.each_image(round(feet), 9, [&](Point at) { draw_standing(canvas, sprite, at, pose); });
}

Pose pose_of(const Mount& mount, Colour tint) {
  const i32 in_air = mount.since_flap < 5 ? 1 : 0;
  return {mount.standing != 0 ? 2 + mount.body.at.x.floor() / 4 % 2 : in_air, tint, mount.facing};
}

}  // namespace

void Lancers::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  const i32 ticks = play.ticks();
  draw_cavern(canvas, ticks);
  for (const Point cell : cells_of(arena)) {
    if (!crags(play).holds(cell)) continue;
    canvas.sprite(ledge_sprites[static_cast<i32>(crags(play).layout.ledges[cell])],
                  {cell.x * tile, first_ledge + cell.y * storey},
                  {.tint = Colour::of(8 + (1 + campaign.stage * 2) % 7, 3)});
  }
  for (const Point gate : crags(play).layout.gates) canvas.fill({gate.x - 4, gate.y, tile, 2}, colour::white);
  for (const Egg& egg : eggs) {
    draw_wrapped(canvas, egg_sprite, egg.body.at,
                 {egg.age > hatch_ticks - 120 ? ticks / 6 : 0, rank_tints[static_cast<i32>(egg.rank)]});
  }
  for (const Rival& rival : rivals) {
    if (rival.arriving > arrival_ticks) continue;
    const Colour tint = rival.arriving % 8 > 3 ? colour::white : rank_tints[static_cast<i32>(rival.rank)];
    draw_wrapped(canvas, rival_sprite, rival.mount.body.at, pose_of(rival.mount, tint));
    // Who would win shows before they meet.
    const FixedPoint offset = from_hero(rival.mount.body.at);
    if (abs(offset.x) < 40 && abs(offset.y) < 24 && offset.y <= -play.level.mercy)
      draw_wrapped(canvas.as(Role::decor), threat_sprite, rival.mount.body.at - FixedPoint{0, 13}, {});
  }
  if (wyrm.way != 0)
    draw_wrapped(canvas, wyrm_sprite, wyrm.at, {.frame = ticks / 8, .facing = side_of(wyrm.way)});
  Pose pose = pose_of(hero, grace % 12 > 5 ? colour::white : colour::sky);
  if (campaign.dying()) pose.facing = Direction::down;
  draw_wrapped(canvas.as(Role::avatar), hero_sprite, hero.body.at, pose);
  draw_lava(canvas, ticks);
  campaign.draw(canvas, play, saddle());
}

void Lancers::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  if (subject == Subject::you) {
    draw_centred(canvas, hero_sprite, centre, {.tint = colour::sky});
  } else if (subject == Subject::danger) {
    draw_centred(canvas, rival_sprite, centre, {0, rank_tints[0], Direction::left});
  } else {
    draw_centred(canvas, egg_sprite, centre, {.tint = rank_tints[1]});
  }
}

}  // namespace tickade::lancers
