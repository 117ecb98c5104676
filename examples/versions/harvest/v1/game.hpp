// Rules 1, frozen: pick plums until the time is up. A fence goes round the field.
#pragma once

#include "../art.hpp"

namespace tickade::harvest::v1 {

inline constexpr auto settings =
    std::to_array<Setting>({{"seconds", Setting::whole, 10, 1, 60, "how long a run lasts"}});
inline constexpr auto legend = std::to_array<Symbol>({{'.', "grass"}, {'w', "a weed, which costs a point"}});

struct Harvest {
  using Play = PlayOn<Map>;

  static constexpr Info info{
      .id = "harvest",
      .hz = 30,
      .rules = 1,
      .map = {.settings = settings, .legend = legend, .smallest = field, .largest = field},
      .param = {.range = {0, 2}, .meaning = "extra points for each plum"},
      .controls = {.held = button::arrows},
  };

  Point picker_cell;
  Point plum_cell;

  void start(Play& play) { drop_plum(play); }

  void update(Play& play) {
    if (play.ticks() % 5 == 0) walk(play);
    if (play.ticks() == play.level.whole("seconds") * info.hz) play.end(Outcome::won);
  }

  void walk(Play& play) {
    const Point next = picker_cell + play.stick();
    if (next == picker_cell || !field.contains(next)) return;
    picker_cell = next;
    if (play.level.grids[0][next] == 'w') play.award(-1);
    if (next != plum_cell) return;
    play.award(10 + play.param());
    while (plum_cell == picker_cell) drop_plum(play);
  }

  void drop_plum(Play& play) { plum_cell = field.cell(play.script().between(1, field.area() - 1)); }

  void render(const Play& play, Canvas canvas, i32 /*player*/) const {
    draw_field(canvas, play.level.grids[0], 'w', picker_cell, plum_cell);
    status::score(canvas, play.score());
  }

  Mask bot(const Play& /*play*/, i32 /*player*/) const { return arrows_towards(plum_cell - picker_cell); }
  Readings inspect(const Play& /*play*/) const { return {{"x", picker_cell.x}, {"y", picker_cell.y}}; }
};

}  // namespace tickade::harvest::v1
