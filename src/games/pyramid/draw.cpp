#include "engine/game/kit/figures.hpp"
#include "engine/game/kit/sky.hpp"
#include "games/pyramid/art.hpp"
#include "games/pyramid/game.hpp"

namespace tickade::pyramid {
namespace {

// In the order of Breed.
constexpr std::array foe_colours{colour::red, colour::violet, colour::violet, colour::orange, colour::green};

struct Scheme {
  Rgb sky;
  Colour sides;
  std::array<Colour, 3> tops;  // bare, half painted and done
};

constexpr std::array<Scheme, 4> schemes{{
    {.sky = {8, 10, 34}, .sides = Colour::of(10, 1), .tops = {Colour::of(9, 3), colour::pink, colour::white}},
    {.sky = {28, 10, 20},
     .sides = Colour::of(2, 1),
     .tops = {Colour::of(2, 3), colour::lime, Colour::of(10, 6)}},
    {.sky = {4, 22, 22},
     .sides = Colour::of(0, 2),
     .tops = {Colour::of(12, 2), colour::sky, Colour::of(5, 6)}},
    {.sky = {20, 8, 32},
     .sides = Colour::of(7, 1),
     .tops = {Colour::of(0, 3), colour::cyan, Colour::of(13, 6)}},
}};

void draw_cube(Canvas canvas, Point at, const Scheme& scheme, i32 look, i32 depth = 16) {
  constexpr std::array<Point, 4> top{{{0, -8}, {12, 0}, {0, 8}, {-12, 0}}};
  const Canvas fine = canvas.only(Detail::fine);
  const Canvas coarse = canvas.only(Detail::coarse);
  for (const i32 side : {-1, 1}) {
    const Colour shade = scheme.sides.darker(side);
    fine.polygon(at, std::array<Point, 4>{{{12 * side, 0}, {0, 8}, {0, 8 + depth}, {12 * side, depth}}},
                 shade, shade);
    coarse.as(Role::backdrop).fill({at.x - 4 + 4 * side, at.y + 4, 8, 8}, shade);
  }
  fine.polygon(at, top, scheme.tops[look], scheme.tops[look]);
  coarse.as(Role::backdrop).fill({at.x - 8, at.y - 4, 16, 8}, scheme.tops[look].darker());
  coarse.sprite(top_sprites[look], at - Point{8, 0}, {.tint = scheme.tops[look]});
}

void draw_hopper(Canvas canvas, const Sprite& sprite, const Hopper& hopper, Colour tint, Point lean = {}) {
  const bool hops = hopper.motion == Motion::hopping;
  const Point feet =
      hopper.point() + lean - Point{0, hops ? hopper.ticks_left * (hop_ticks - hopper.ticks_left) / 5 : 0};
  const Pose pose{hopper.motion == Motion::standing && lean.y == 0 ? 0 : 1, tint,
                  side_of(hopper.cell.x - hopper.from.x)};
  if (hopper.motion == Motion::arriving)
    canvas.as(Role::decor).disc(point_of(hopper.cell), 3, tint.darker(2));
  draw_standing(canvas.only(Detail::fine), sprite, feet + Point{0, 3}, pose);
  // A terminal puts it on the row above the cube's top, which stays in view.
  draw_standing(canvas.only(Detail::coarse), sprite, feet + Point{0, sprite.art.size.height / 2 - 8}, pose);
}

// Each cube that is a hop away shows the arrow that leads to it.
void draw_pointers(const Stack& stack, Point cell, Canvas canvas) {
  for (const Direction way : directions) {
    if (!stack.has(cell + diagonal(way))) continue;
    const Point at = point_of(cell + diagonal(way));
    const auto index = static_cast<i32>(way);
    canvas.as(Role::decor).disc(at, 4, colour::black);
    draw_centred(canvas.as(Role::decor), pointer_sprite, at, {index, colour::yellow.lighter()});
    canvas.only(Detail::coarse).text(at + Point{0, 4}, arrow_names[index], colour::white, Align::centre);
  }
}

void draw_chick(const Pyramid& game, i32 ticks, Canvas canvas) {
  const Point at = game.chick.point();
  const i32 flames = std::min(12, game.blazing / 4);
  for (i32 flame = 0; flame < flames; ++flame) {
    canvas.as(Role::decor)
        .disc(at + round(towards(flame * 30 + ticks * 6) * 11) - Point{0, 4}, 2,
              flame % 2 == 0 ? colour::red : colour::yellow);
  }
  if (flames > 0) canvas.only(Detail::coarse).text(at - Point{0, 20}, "+++", colour::orange, Align::centre);
  const Point lean = game.teetering > 0 ? (game.brink - game.chick.cell) * (1 + game.teetering / 8) : Point{};
  draw_hopper(canvas.as(Role::avatar), chick_sprite, game.chick, colour::white, lean);
  if (game.teetering > 0) canvas.text(at - Point{0, 24}, "!", colour::red.lighter(), Align::centre);
}

}  // namespace

void Pyramid::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  const i32 ticks = play.ticks();
  const Stack& shape = stack(play.level);
  const Scheme& scheme = in_turn(schemes, campaign.stage);
  const auto draw_hoppers = [&](bool falling) {
    for (const Foe& foe : foes) {
      const auto breed = static_cast<i32>(foe.breed);
      const bool leans =
          foe.motion == Motion::standing && foe.breed != Breed::cobra && foe.breed != Breed::crab;
      if ((foe.motion == Motion::falling) == falling)
        draw_hopper(canvas, foe_sprites[breed], foe, foe_colours[breed], {leans ? 3 * foe.turn : 0, 0});
    }
    if ((chick.motion == Motion::falling) == falling) draw_chick(*this, ticks, canvas);
  };
  canvas.background(canvas.exact(scheme.sky));
  draw_starfield(canvas, {0, status_height, info.screen.width, info.screen.height - status_height}, ticks);
  // What falls goes behind the stack.
  draw_hoppers(true);
  for (const Point cube : shape.cubes)
    draw_cube(canvas, point_of(cube), scheme, campaign.glowing() ? 1 : coats[cube] * 2 / coats_needed);
  if (chick.is_on_stack() && !campaign.cleared()) draw_pointers(shape, chick.cell, canvas);
  for (const Point disc : discs) canvas.sprite(disc_sprite, point_of(disc) + Point{-8, 0}, {ticks / 5});
  if (chick.motion == Motion::riding) canvas.sprite(disc_sprite, chick.point() + Point{-8, 0}, {ticks / 2});
  if (is_last(play.level)) {
    const Point crown = point_of(shape.start) - Point{0, unpainted > 0 ? 16 : 4};
    draw_centred(canvas.as(unpainted > 0 ? Role::decor : Role::goal), crown_sprite, crown, {ticks / 15});
  }
  draw_hoppers(false);

  if (stroke > 1) {
    canvas.text({4, 10}, concat("x", stroke), colour::yellow);
    canvas.as(Role::decor).fill({4, 19, fresh % blaze_hops * 2, 2}, colour::orange);
  }
  campaign.draw(canvas, play, chick.point() - Point{0, 3});
}

void Pyramid::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  if (subject == Subject::you) {
    draw_centred(canvas, chick_sprite, centre);
  } else if (subject == Subject::danger) {
    draw_centred(canvas, foe_sprites[static_cast<i32>(Breed::cobra)], centre, {1, colour::violet});
  } else {
    draw_cube(canvas, centre - Point{0, 3}, schemes.front(), 2, 6);
  }
}

}  // namespace tickade::pyramid
