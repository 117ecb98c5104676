// The loop and the state: a basket that moves.
#pragma once

#include "engine/game/contract.hpp"

namespace tickade::acorns {

inline constexpr Sprite basket_sprite{.art = R"(n..............n
                                                nnnnnnnnnnnnnnnn
                                                .nNnNnNnNnNnNnn.
                                                ..nnnnnnnnnnnn..)"_art,
                                      .glyphs = U"\\__/"};

struct Acorns {
  using Play = PlayOn<Map>;

  static constexpr Info info{
      .id = "acorns",
      .kind = Kind::classic,
      .controls = {.held = button::left | button::right},
  };

  Box basket{72, 176, 16, 4};

  void start(Play& /*play*/) {}

  void update(Play& play) { basket.x = std::clamp(basket.x + 3 * play.stick().x, 0, 160 - basket.width); }

  void render(const Play& /*play*/, Canvas canvas, i32 /*player*/) const {
    canvas.as(Role::avatar).sprite(basket_sprite, basket.corner());
  }

  Mask bot(const Play& /*play*/, i32 /*player*/) const { return button::none; }

  Readings inspect(const Play& /*play*/) const { return {{"basket_x", basket.x}}; }
};

}  // namespace tickade::acorns
