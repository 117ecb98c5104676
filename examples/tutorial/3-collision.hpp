// Collision: catching, missing, and a bot.
#pragma once

#include "engine/game/contract.hpp"
#include "engine/game/kit/status_line.hpp"

namespace tickade::acorns {

inline constexpr Sprite basket_sprite{.art = R"(n..............n
                                                nnnnnnnnnnnnnnnn
                                                .nNnNnNnNnNnNnn.
                                                ..nnnnnnnnnnnn..)"_art,
                                      .glyphs = U"\\__/"};
inline constexpr Sprite acorn_sprite{.art = R"(NNNN
                                               oooo
                                               oooo
                                               .oo.)"_art,
                                     .glyphs = U"o"};

struct Acorns {
  using Play = PlayOn<Map>;

  static constexpr Info info{
      .id = "acorns",
      .kind = Kind::classic,
      .controls = {.held = button::left | button::right},
  };

  Box basket{72, 176, 16, 4};
  i32 acorn_x = 0;
  Fixed acorn_y;
  Fixed acorn_speed;
  i32 lives = 3;

  void start(Play& play) { drop_acorn(play); }

  void drop_acorn(Play& play) {
    acorn_x = play.script().below(156);
    acorn_y = status_height;
    acorn_speed = 0;
  }

  void update(Play& play) {
    basket.x = std::clamp(basket.x + 3 * play.stick().x, 0, 160 - basket.width);

    acorn_speed += 0.05_fx;
    acorn_y += acorn_speed;

    if (acorn_path().overlaps(basket)) {
      play.note(EventKind::eat, basket.centre(), 1);
      drop_acorn(play);
    } else if (acorn_y > basket.bottom()) {
      play.note(EventKind::miss, {acorn_x, basket.bottom()});
      drop_acorn(play);
      if (--lives == 0) play.end(Outcome::lost);
    }
  }

  // All that it fell through in this tick, so that no speed lets it jump over the basket.
  Box acorn_path() const { return {acorn_x, (acorn_y - acorn_speed).floor(), 4, 4 + acorn_speed.ceil()}; }

  void render(const Play& play, Canvas canvas, i32 /*player*/) const {
    canvas.sprite(acorn_sprite, {acorn_x, acorn_y.floor()});
    canvas.as(Role::avatar).sprite(basket_sprite, basket.corner());
    status::score(canvas, play.score());
    status::lives(canvas, lives);
  }

  void hit_boxes(const Play& /*play*/, Canvas canvas) const {
    for (const Box box : {basket, acorn_path()}) canvas.frame(box, 1, colour::cyan);
  }

  Mask bot(const Play& /*play*/, i32 /*player*/) const {
    return arrows_towards({(acorn_x - basket.centre().x) / 3, 0});
  }

  Readings inspect(const Play& /*play*/) const {
    return {{"basket_x", basket.x}, {"acorn_y", acorn_y.floor()}};
  }
};

}  // namespace tickade::acorns
