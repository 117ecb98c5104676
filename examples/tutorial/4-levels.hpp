// Levels as data: the numbers come from the map.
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

inline constexpr auto level_columns = std::to_array<Setting>({
    {"from_score", Setting::whole, 0, 0, 1000, "the score at which the level starts"},
    {"gravity", Setting::decimal, 0.05_fx, 0.01_fx, 1, "what an acorn's speed gains each tick"},
});
inline constexpr auto tables = std::to_array<TableFormat>({
    {.key = "level", .columns = level_columns, .standard = "Calm 0 0.05\nBreeze 5 0.1\nStorm 15 0.3"},
});

struct Level {
  i32 from_score = 0;
  Fixed gravity;
};

struct Acorns {
  using Play = PlayOn<std::vector<Level>>;

  static constexpr Info info{
      .id = "acorns",
      .kind = Kind::classic,
      .map = {.tables = tables},
      .controls = {.held = button::left | button::right},
  };

  Box basket{72, 176, 16, 4};
  i32 acorn_x = 0;
  Fixed acorn_y;
  Fixed acorn_speed;
  i32 lives = 3;

  static Result<std::vector<Level>> load(const Map& map) {
    std::vector<Level> levels;
    for (const TableRow& row : map.rows("level")) {
      if (!levels.empty() && row.whole("from_score") <= levels.back().from_score)
        return row.error_at("from_score", "each level starts at a higher score than the last");
      levels.push_back({row.whole("from_score"), row.decimal("gravity")});
    }
    return levels;
  }

  void start(Play& play) { drop_acorn(play); }

  void drop_acorn(Play& play) {
    acorn_x = play.script().below(156);
    acorn_y = status_height;
    acorn_speed = 0;
  }

  Fixed gravity(const Play& play) const {
    Fixed now = play.level.front().gravity;
    for (const Level& level : play.level) {
      if (play.score() >= level.from_score) now = level.gravity;
    }
    return now;
  }

  void update(Play& play) {
    basket.x = std::clamp(basket.x + 3 * play.stick().x, 0, 160 - basket.width);

    acorn_speed += gravity(play);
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
