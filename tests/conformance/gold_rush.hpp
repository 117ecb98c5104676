// A game that only the tests play: two miners race for coins in a field wider than the screen.
// It tries the contract on what no solo game does: several players, each with a camera.
#pragma once

#include "engine/base/files.hpp"
#include "engine/game/contract.hpp"
#include "engine/game/kit/status_line.hpp"

namespace tickade::conformance {

inline constexpr Sprite miner_sprite{.art = "####\n####\n####\n####"_art, .glyphs = U"@"};
inline constexpr Sprite rival_sprite{.art = "#..#\n.##.\n.##.\n#..#"_art, .glyphs = U"&"};
inline constexpr Sprite coin_sprite{.art = ".yy.\nyyyy\nyyyy\n.yy."_art, .glyphs = U"$"};

inline constexpr auto gold_rush_files = std::to_array<File>({
    {"words.txt", R"(title.en: Gold Rush
title.es: Fiebre del oro
title.ja: ゴールドラッシュ
goal.en: Get to the coins first.
goal.es: Llega primero a las monedas.
goal.ja: 先にコインを取ろう。
keys.en: {up} {down} {left} {right} walk
keys.es: {up} {down} {left} {right} andar
keys.ja: {up} {down} {left} {right} 歩く)"},
    {"maps/1-plain.txt", ""},
});

struct GoldRush {
  using Play = PlayOn<Map>;

  static constexpr Box world{0, status_height, 480, 320};
  static constexpr i32 side = 4;
  static constexpr i32 speed = 2;
  static constexpr i32 round_ticks = 30 * 60;
  static constexpr Info info{
      .id = "gold-rush",
      .kind = Kind::versus,
      .players = {2, 2},
      .controls = {.held = button::arrows},
  };

  std::array<Point, 2> miners{{{200, 160}, {276, 160}}};
  Point coin;

  void start(Play& play) { place_coin(play); }

  void update(Play& play) {
    bool taken = false;
    for (i32 player = 0; player < play.players(); ++player) {
      const Point next = miners[player] + play.stick(player) * speed;
      if (world.contains(next) && world.contains(next + Point{side - 1, side - 1})) miners[player] = next;
      if (manhattan(miners[player], coin) > side) continue;
      play.note(EventKind::eat, coin, 10, player);
      taken = true;
    }
    if (taken) place_coin(play);
    if (play.ticks() == round_ticks) play.end(play.score(0) == play.score(1) ? Outcome::draw : Outcome::won);
  }

  void render(const Play& play, Canvas canvas, i32 player) const {
    const Canvas view = canvas.following(miners[player], world);
    view.as(Role::goal).sprite(coin_sprite, coin);
    view.sprite(rival_sprite, miners[1 - player]);
    view.as(Role::avatar).sprite(miner_sprite, miners[player]);
    status::score(canvas, play.score(player));
  }

  Mask bot(const Play& /*play*/, i32 player) const { return arrows_towards(coin - miners[player]); }

  Readings inspect(const Play& /*play*/) const { return {{"coin_x", coin.x}, {"coin_y", coin.y}}; }

  void place_coin(Play& play) {
    coin.x = world.x + side * play.script().below(world.width / side);
    coin.y = world.y + side * play.script().below(world.height / side);
  }
};

}  // namespace tickade::conformance
