#include "engine/game/kit/lookup.hpp"
#include "games/bubbles/game.hpp"

namespace tickade::bubbles {
namespace {

constexpr Sprite diver_sprite{
    .art = R"(
      ...yyyy... ...yyyy... ...yyyy...
      ..ywyyyy.. ..ywyyyy.. ..ywyyyy..
      ..yyBccB.. ..yyBccB.. ..yyBccB..
      ..yyBcwB.w ..yyBcwB.w ..yyBcwB.w
      .s.YYYY..s .s.YYYY..s .s.YYYY..s
      ssS####.ss ssS####.ss ssS####.ss
      ssS#++###S ssS#++###S ssS#++###S
      ssS####..S ssS####..S ssS####..S
      ...----... ...----... ...----...
      ...#..#... ..##..##.. ....##....
      ...#..#... .##....#.. ....##....
      ..SSS.SSS. .SS....SSS ....SSS...)"_art,
    .dots = "yc\n##\n-."_art,
    .ascii = U"@",
};

constexpr Sprite puffer_sprite{
    .art = R"(
      ............ .w..w..w..w.
      ............ ..wooooow...
      .....yyy.... ..oooooooo.w
      o..yyyyyyy.. wooooowkoo..
      ooyyyyywkyy. .ooooowwooow
      oyyyyyyyyyyr wooooooooor.
      o..wwwwwww.. ..wwwwwwww.w
      .....www.... ..wwwwwww...
      ............ .w..w..w..w.)"_art,
    .glyphs = U"><> {*}",
    .ink = colour::yellow,
};

constexpr std::array<Sprite, 3> block_sprites{{
    {},
    {.art = R"(
      .pp.pp.p
      pwppwppp
      ppPppPpp
      pPpppppP
      ppppPppp
      PpPppPpP
      PPPPPPPP
      .PP.PP.P)"_art,
     .glyphs = U"▒▒",
     .ascii = U"%%",
     .ink = colour::pink},
    {.art = R"(
      wwwwwwws
      wssssssS
      wssSsssS
      wssssssS
      wssssSsS
      wsSssssS
      wssssssS
      sSSSSSSS)"_art,
     .glyphs = U"██",
     .ink = colour::silver},
}};

constexpr std::array<Sprite, 4> gift_sprites{{
    {.art = ".w...w.\nwww.www\n.g...g.\n.g...g.\n.g...g.\n.g...g.\nggg.ggg"_art,
     .glyphs = U"||",
     .ink = colour::lime},
    {.art = "w..w..w\nw..o..w\nooooooo\n.ooooo.\n...o...\n..o.o..\n...o..."_art,
     .glyphs = U"-T",
     .ink = colour::orange},
    {.art = "c..w..c\n.c.w.c.\n..cwc..\nwwwwwww\n..cwc..\n.c.w.c.\nc..w..c"_art,
     .glyphs = U"**",
     .ink = colour::white},
    {.art = "yyyyyyy\nybbwbby\nywwwwwy\nybbwbby\n.ybwby.\n..yby..\n...y..."_art,
     .glyphs = U"[]",
     .ink = colour::yellow},
}};

// In a terminal's dots the two smallest sizes would be squares, and the line a wall. The art gives only
// widths.
constexpr Sprite bead_sprite{.art = "####"_art, .glyphs = U"● ◆", .ascii = U"o m"};
constexpr Sprite orb_sprite{.art = "############"_art, .glyphs = U"(●) (◆)", .ascii = U"(o) (m)"};
constexpr Sprite rope_sprite{.art = "####"_art, .glyphs = U"^ |"};

constexpr std::array water_hues{10, 11, 9, 8};
constexpr std::array bubble_hues{1, 13, 5, 3};

void draw_sea(Canvas canvas, i32 stage, i32 ticks) {
  const Colour water = Colour::of(in_turn(water_hues, stage), 0);
  const Canvas decor = canvas.as(Role::decor);
  const Colour sand = Colour::of(1, 2);
  canvas.background(water);
  for (i32 y = 0; y < 7; ++y) decor.fill({0, tank.y + y * 6, 160, 7 - y}, water.lighter());
  Rng scatter(stage);
  for (i32 weed = 0; weed < 14; ++weed) {
    const i32 x = scatter.between(tank.x, tank.right());
    for (i32 leaf = scatter.between(4, 13); leaf > 0; --leaf) {
      const i32 sway = (sine(ticks * 2 + leaf * 35 + x * 9) * 2).round();
      decor.fill({x + sway, seabed - leaf * 3, 2, 3}, Colour::of(12, 1));
    }
    decor.fill({x, wrap(weed * 37 - ticks / 4, seabed), 1, 1}, water.lighter(3));
  }
  canvas.frame(tank, 4, water.lighter(2));
  canvas.fill({0, seabed, 160, 4}, sand.lighter(2));
  canvas.as(Role::backdrop).fill({0, seabed + 4, 160, 20}, sand.darker(2));
}

void draw_bubble(Canvas canvas, const Bubble& bubble, bool iced, i32 ticks) {
  const Point at = round(bubble.body.at);
  const i32 radius = bubble.radius();
  const bool jelly = bubble.breed == Breed::jelly;
  const Colour skin = iced ? colour::sky : Colour::of(jelly ? 7 : bubble_hues[bubble.size], 4);
  const Canvas decor = canvas.as(Role::decor);
  canvas.only(bubble.size < 2 ? Detail::fine : Detail::any).disc(at, radius, skin.lighter());
  if (bubble.size < 2)
    draw_centred(canvas.only(Detail::coarse), bubble.size == 0 ? bead_sprite : orb_sprite, at,
                 {jelly ? 1 : 0, skin.lighter(2)});
  decor.disc(at, radius - 1, skin.darker());
  decor.disc(at - Point{radius / 5, radius / 5}, radius * 2 / 3, skin);
  decor.disc(at - Point{radius * 2 / 5, radius * 2 / 5}, radius / 5, colour::white);
  for (i32 arm = -1; jelly && arm <= 1; ++arm) {
    const Point root = at + Point{arm * radius / 2, radius - 1};
    decor.line(root, root + Point{(ticks / 10 + arm + 1) % 3 - 1, 3}, skin.lighter(2));
  }
}

void draw_line(Canvas canvas, const Line& line) {
  const Colour rope = line.anchored > 0 ? colour::orange : colour::silver;
  const Point tip{line.x, line.tip};
  for (i32 y = line.tip; y < seabed; y += tile)
    draw_centred(canvas.only(Detail::coarse), rope_sprite, {line.x, y}, {sign(y - line.tip), rope});
  const Canvas fine = canvas.only(Detail::fine);
  for (i32 y = line.tip; y < seabed; y += 3) fine.fill({line.x - (y - line.tip) % 2, y, 1, 3}, rope);
  for (const i32 side : {-2, 2}) fine.line(tip, tip + Point{side, 4}, colour::white);
}

}  // namespace

void Bubbles::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  const i32 ticks = play.ticks();
  draw_sea(canvas, campaign.stage, ticks);
  for (const Point cell : cells_of(tank_tiles)) {
    if (reef[cell] == Block::none) continue;
    canvas.sprite(block_sprites[static_cast<i32>(reef[cell])], tank.corner() + cell * tile);
  }
  for (const Line& line : lines) draw_line(canvas, line);
  for (const Gift& gift : gifts) {
    if (gift.ticks_left < 90 && ticks % 12 < 4) continue;
    draw_standing(canvas, gift_sprites[static_cast<i32>(gift.power)], gift.at + Point{0, 4});
  }
  for (const Bubble& bubble : bubbles) draw_bubble(canvas, bubble, frozen > 60 || frozen % 12 > 5, ticks);
  if (puffer.mood != Puffer::Mood::away) {
    draw_standing(
        canvas, puffer_sprite, puffer.at + Point{0, 4},
        {.frame = puffer.mood == Puffer::Mood::stalking ? 0 : 1, .facing = side_of(diver().x - puffer.at.x)});
  }

  Pose pose{play.stick().x != 0 && campaign.playing() ? 1 + ticks / 6 % 2 : 0, colour::orange, facing};
  if (grace % 12 > 5) pose.tint = colour::white;
  if (jammed > 0) pose.tint = colour::violet;
  if (campaign.dying()) pose.facing = Direction::up;
  if (shields > 0) {
    canvas.as(Role::decor).ring(diver(), 9, colour::cyan.lighter(ticks / 6 % 3));
    canvas.only(Detail::coarse).text({diver().x - 10, seabed - tile}, "(", colour::cyan);
    canvas.only(Detail::coarse).text({diver().x + 6, seabed - tile}, ")", colour::cyan);
  }
  draw_standing(canvas.as(Role::avatar), diver_sprite, {diver().x, seabed}, pose);
  campaign.draw_moment(canvas, diver());

  const Colour gauge = air < 10 * info.hz ? colour::red : colour::cyan;
  canvas.text({4, seabed + tile}, padded(ceil_div(air, info.hz), 2), gauge.lighter(2));
  canvas.fill({24, seabed + tile + 2, 96 * air / full_air(play), 4}, gauge);
  if (streak > 1) canvas.text({126, seabed + tile}, concat("x", streak), colour::yellow);
  if (weapon != Power::none) canvas.sprite(gift_sprites[static_cast<i32>(weapon)], {148, seabed + tile});
  campaign.draw_status(canvas, play);
}

void Bubbles::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  if (subject == Subject::you) {
    draw_centred(canvas, diver_sprite, centre, {.tint = colour::orange});
  } else if (subject == Subject::danger) {
    draw_bubble(canvas, {{fixed(centre - Point{6, 0})}, 2}, false, 0);
    draw_bubble(canvas, {{fixed(centre + Point{12, 0})}, 1}, false, 0);
  } else {
    for (const i32 index : {0, 1, 2})
      draw_centred(canvas, gift_sprites[index], centre + Point{12 * (index - 1), 0});
  }
}

}  // namespace tickade::bubbles
