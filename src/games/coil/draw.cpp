#include "engine/game/kit/figures.hpp"
#include "engine/game/kit/lookup.hpp"
#include "games/coil/game.hpp"

namespace tickade::coil {
namespace {

constexpr std::array<Sprite, 2> berry_sprites{{
    {},
    {
        .art = R"(
          ........ ........
          ....gg.. ...gg...
          ..rrG... ..rrG...
          .rwrrr.. .rrrrr..
          .rrrrR.. .rrwrR..
          .rrrRR.. .rrrRR..
          ..RRR... ..RRR...
          ........ ........)"_art,
        .glyphs = U"● ",
        .ascii = U"o ",
        .ink = colour::red,
    },
}};

// The glyphs have two frames for each Direction.
constexpr Sprite head_sprite{
    .art = R"(
      .###.... .###....
      ##wk##.. ##wk##..
      ##ww###. ##ww##.r
      +++++### +++++rr.
      +++++### +++++rr.
      ##ww###. ##ww##.r
      ##wk##.. ##wk##..
      .###.... .###....)"_art,
    .glyphs = U"'' '' .. .. :< :< >: >:",
    .ink = colour::black,
    .paper = colour::yellow,
};

constexpr Sprite scale_sprite{
    .art = R"(
      ........
      ..####..
      .##++##.
      .#+--+#.
      .#+--+#.
      .##++##.
      ..####..
      ........)"_art,
    .glyphs = U"▓▓",
    .ascii = U"()",
};

constexpr Sprite thief_sprite{
    .art = R"(
      ....###. ........
      ...##w#y ....###.
      #..####y #..##w#y
      ##-####. ##-####y
      .#--###. .#--###.
      ..####.. ..####..
      ...y.y.. ..y..y..
      ...y.y.. ........)"_art,
    .glyphs = U"»>",
    .ascii = U"}>",
};

constexpr std::array<Sprite, 2> hedge_sprites{{
    {},
    {
        .art = R"(
          #+##-#+#
          +##-##+-
          ##-#+###
          #-##+#-#
          ###-###+
          #+##-#+#
          -#+###-#
          ##-#-###)"_art,
        .glyphs = U"██",
        .ascii = U"##",
    },
}};

constexpr Colour thief_colour = colour::sky;
constexpr Rgb path_rgb{58, 42, 26};
constexpr std::array hedge_hues{12, 11, 13};

void draw_garden(const Maze& maze, Canvas canvas, Colour hedge) {
  const Point corner = maze.corner_of({});
  canvas.as(Role::decor)
      .fill({corner.x, corner.y, maze.size().width * tile, maze.size().height * tile},
            canvas.exact(path_rgb));
  canvas.tiles(hedge_sprites, corner, maze.size(), [&](Point cell) { return !maze.is_floor(cell); },
               {.tint = hedge});
}

void draw_snake(const Coil& game, const Maze& maze, Canvas canvas, i32 ticks) {
  // When a life or a maze ends, it vanishes from the tail up.
  const bool ending = game.campaign.dying() || game.campaign.cleared();
  const i32 shown =
      ending ? game.body.length() * game.campaign.pause / Campaign::pause_ticks : game.body.length();
  const bool dying = game.campaign.dying();
  const Colour skin = dying ? colour::red : colour::orange;
  for (i32 index = shown - 1; index > 0; --index) {
    const Point at = maze.corner_of(game.body[index]);
    const Point onward = game.body[index - 1] - game.body[index];
    if (manhattan(onward, {}) == 1) {
      canvas.as(Role::decor).fill(Box{at.x + 2, at.y + 2, 4, 4}.moved(onward * (tile / 2)), skin);
    }
    canvas.sprite(scale_sprite, at, {.tint = index % 3 == 0 ? skin.lighter() : skin});
  }
  const i32 frame = 2 * static_cast<i32>(game.heading) + ticks / 12 % 2;
  canvas.as(Role::avatar)
      .sprite(head_sprite, maze.corner_of(game.body.head()),
              {frame, dying ? skin : colour::yellow, game.heading});
  game.campaign.draw_moment(canvas, maze.centre_of(game.body.head()));
}

}  // namespace

void Coil::render(const Play& play, Canvas canvas, i32 /*player*/) const {
  const Maze& maze = garden(play.level).maze;
  const Colour hedge = Colour::of(in_turn(hedge_hues, campaign.stage), campaign.glowing() ? 4 : 2);
  canvas.scenery([&] { draw_garden(maze, canvas, hedge); }, first_garden + campaign.stage, hedge);
  canvas.tiles(berry_sprites, maze.corner_of({}), maze.size(), [&](Point cell) { return berries[cell]; },
               {play.ticks() / 20});
  draw_snake(*this, maze, canvas, play.ticks());
  if (has_thief(play.level)) {
    canvas.sprite(thief_sprite, maze.corner_of(thief.cell),
                  {thief.progress * 2 / cell_span, thief_colour, side_of(step(thief.heading).x)});
  }

  // The clock is a bar above the maze, with its seconds at the end.
  const Colour urgency = clock <= hurry_ticks ? colour::red : colour::cyan;
  const Point corner = maze.corner_of({});
  const i32 width = (maze.size().width - 2) * tile;
  if (corner.y > status_height) {
    canvas.fill({corner.x + 2 * tile, corner.y - tile + 2, width * clock / play.level.clock_ticks, 4},
                urgency);
    canvas.text({corner.x, corner.y - tile}, concat(ceil_div(clock, info.hz)), urgency);
    status::level(canvas, campaign.stage);
  } else {
    status::middle(canvas, concat(ceil_div(clock, info.hz)), urgency);
  }
  status::score(canvas, play.score());
  status::lives(canvas, campaign.lives);
}

void Coil::portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
  const Point centre = portrait_box.centre();
  const Point cell{tile, 0};
  if (subject == Subject::prize) {
    draw_centred(canvas, berry_sprites[1], centre - cell);
    return draw_centred(canvas, thief_sprite, centre + cell, {.tint = thief_colour});
  }
  for (const Point at : {centre - cell, centre})
    draw_centred(canvas, scale_sprite, at, {.tint = colour::orange});
  constexpr Direction right = Direction::right;
  if (subject == Subject::you) {
    draw_centred(canvas, head_sprite, centre + cell, {2 * static_cast<i32>(right), colour::yellow, right});
  } else {
    draw_centred(canvas, scale_sprite, centre + cell, {.tint = colour::orange});
  }
}

}  // namespace tickade::coil
