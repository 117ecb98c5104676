// Gravity: an acorn that falls.
#pragma once

#include "engine/game/contract.hpp"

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
    if (acorn_y > 192) drop_acorn(play);
  }

  void render(const Play& /*play*/, Canvas canvas, i32 /*player*/) const {
    canvas.sprite(acorn_sprite, {acorn_x, acorn_y.floor()});
    canvas.as(Role::avatar).sprite(basket_sprite, basket.corner());
  }

  Mask bot(const Play& /*play*/, i32 /*player*/) const { return button::none; }

  Readings inspect(const Play& /*play*/) const {
    return {{"basket_x", basket.x}, {"acorn_y", acorn_y.floor()}};
  }
};

}  // namespace tickade::acorns
