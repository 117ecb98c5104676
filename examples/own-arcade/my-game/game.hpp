// Catch the firefly as often as you can before the lamp runs out. Each catch buys less time than the last.
#pragma once

#include "engine/game/contract.hpp"
#include "engine/game/kit/status_line.hpp"

namespace tickade::my_game {

inline constexpr Box garden{0, 8, 152, 176};  // where a sprite's corner can be
inline constexpr i32 reach = 12;

inline constexpr auto settings = std::to_array<Setting>({{"speed", Setting::whole, 2, 1, 6, "units a tick"}});

inline constexpr Sprite net{.art = ".####.\n#.#..#\n#..#.#\n#.#..#\n.####."_art, .glyphs = U"()"};
inline constexpr Sprite firefly{.art = "w..w\n.yy.\n.yy."_art, .glyphs = U"*", .ink = colour::yellow};

struct MyGame {
  using Play = PlayOn<Map>;

  static constexpr Info info{.id = "my-game",
                             .map = {.settings = settings},
                             .controls = {.held = button::arrows, .touch = Touch::eight_way}};

  Point catcher{76, 96};
  Point prey;
  i32 speed = 0;
  i32 lamp = 30 * info.hz;

  void start(Play& play) {
    speed = play.level.whole("speed");
    hide(play);
  }

  void update(Play& play) {
    if (const Point next = catcher + play.stick() * speed; garden.contains(next)) catcher = next;
    if (manhattan(catcher, prey) <= reach) {
      play.note(EventKind::eat, prey, 1);
      lamp += std::max(0, 2 * info.hz - play.score());
      hide(play);
    }
    if (--lamp == 0) play.end(Outcome::lost);
  }

  void hide(Play& play) {
    prey.x = garden.x + play.script().below(garden.width);
    prey.y = garden.y + play.script().below(garden.height);
  }

  void render(const Play& play, Canvas canvas, i32 /*player*/) const {
    canvas.sprite(firefly, prey);
    canvas.as(Role::avatar).sprite(net, catcher);
    status::score(canvas, play.score());
    canvas.text({120, 0}, concat(ceil_div(lamp, info.hz)), colour::yellow);
  }

  void portrait(const Play& /*play*/, Canvas canvas, Subject subject) const {
    const Point corner = portrait_box.centre() - Point{4, 4};
    if (subject == Subject::you) canvas.sprite(net, corner);
    if (subject == Subject::danger) canvas.text(corner, "0", colour::yellow);
    if (subject == Subject::prize) canvas.sprite(firefly, corner);
  }

  // Near enough is enough, since no finger can press for a single tick.
  Mask bot(const Play& /*play*/, i32 /*player*/) const {
    const Point offset = prey - catcher;
    constexpr i32 slack = reach / 2 + 1;
    return arrows_towards({offset.x / slack, offset.y / slack});
  }

  Readings inspect(const Play& /*play*/) const { return {{"lamp", lamp}}; }
};

}  // namespace tickade::my_game
