// Afterglow: every rider leaves a wall of light, in an arena that shrinks.
#pragma once

#include "engine/game/kit/arena.hpp"
#include "engine/game/kit/snake.hpp"

namespace tickade::cycles {

inline constexpr i32 cells_per_tile = tile / dot_units;
inline constexpr Size largest{versus::largest_arena.width * cells_per_tile,
                              versus::largest_arena.height* cells_per_tile};
inline constexpr auto legend = versus::arena_legend();

// Ticks a step. All keep one beat, so riders who meet are judged on the same tick.
inline constexpr i32 boosted_interval = 4;
inline constexpr i32 interval = 2 * boosted_interval;
inline constexpr i32 boosts = 3;
inline constexpr i32 boost_ticks = 48;
inline constexpr i32 fade_ticks = 30;  // of a crashed rider's trail, which is harmless at once
inline constexpr versus::Closing closing{.first = 15 * 60, .every = 3 * 60, .most = largest.height};
inline constexpr i32 warning_ticks = 90;

using Level = versus::Arena;
using Play = PlayOn<Level>;

constexpr Size field_of(const Level& level) {
  return {level.size.width * cells_per_tile, level.size.height * cells_per_tile};
}
constexpr Point centre_of(Point cell, const Level& level) {
  return level.corner + cell * dot_units + Point{dot_units / 2, dot_units / 2};
}

struct Rider {
  Point cell;
  Steering steering;
  i32 boosts_left = boosts;
  i32 boosting = 0;  // ticks left
};

struct Cycles {
  static constexpr Info info{
      .id = "cycles",
      .kind = Kind::versus,
      .players = {2, 5},
      .screen = versus::screen,
      .map = {.legend = legend, .smallest = {8, 8}, .largest = versus::largest_arena},
      .controls = {.taps = button::all, .touch = Touch::swipe},
      .ghost_overlays = false,
  };

  // A cell holds one of these, or the slot whose trail it is.
  enum Mark : u8 { wall = limits::players, bare };

  versus::Match match;
  versus::PerSlot<Rider> riders;
  Grid<u8, largest.width, largest.height> marks;

  static Result<Level> load(const Map& map) { return Level::load(map.grids.front()); }
  void start(Play& play);
  void update(Play& play);
  void render(const Play& play, Canvas canvas, i32 viewer) const;
  Mask bot(const Play& play, i32 player) const;
  Readings inspect(const Play& play) const;

  bool is_free(Point cell) const {
    const u8 mark = marks.get(cell, wall);
    return mark != wall && !match.is_in(mark);
  }
  bool steps_at(i32 clock, i32 player) const {
    return clock % (riders[player].boosting > 0 ? boosted_interval : interval) == 0;
  }

 private:
  void ride(Play& play);
  void close_ring(i32 ring, const Level& level);
};

}  // namespace tickade::cycles
