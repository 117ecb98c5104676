// A weight in the soil, which wobbles when undermined, falls, crushes, and breaks after a long drop.
#pragma once

#include "engine/game/kit/digging.hpp"
#include "engine/game/kit/timing.hpp"

namespace tickade {

struct Boulder : Stepper {
  static constexpr i32 wobble_ticks = 32;
  static constexpr i32 fall_speed = 190;
  static constexpr i32 rubble_ticks = 24;

  enum class State : i32 { lodged, wobbling, falling, broken, gone };

  State state = State::lodged;
  i32 ticks_left = 0;
  i32 drop = 0;  // cells, in this fall
  i32 victims = 0;

  static Boulder lodged_in(Soil& soil, Point cell) {
    soil.set(cell, Soil::boulder);
    return {{cell, Direction::down}};
  }

  // Call on every tick. It waits for a digger who is right under it, and survives a drop of `safe_drop`
  // cells. True on the tick that it lands.
  bool update(Soil& soil, Point digger, i32 safe_drop) {
    if (state == State::lodged && soil.is_open(ahead()) && digger != ahead()) {
      enter(State::wobbling, wobble_ticks);
    } else if (state == State::wobbling && tick_down(ticks_left)) {
      soil.set(cell, Soil::open);
      drop = victims = 0;
      enter(State::falling, 0);
    } else if (state == State::broken && tick_down(ticks_left)) {
      enter(State::gone, 0);
    }
    if (state != State::falling) return false;
    if (!resting() || soil.is_open(ahead())) {
      if (advance(fall_speed)) ++drop;
      return false;
    }
    const bool whole = drop <= safe_drop && digger != cell && soil.is_open(cell);
    if (whole) soil.set(cell, Soil::boulder);
    enter(whole ? State::lodged : State::broken, rubble_ticks);
    return true;
  }

  // Whether it is coming down on a thing whose corner is there, and at most `reach` units to one side.
  bool crushes(Point corner, i32 reach) const {
    if (state != State::falling) return false;
    const Point offset = corner - at();
    return abs(offset.x) <= reach && offset.y > 0 && offset.y < tile - 1;
  }

  // For bots: whether it is loose, with nothing between it and the cell.
  bool threatens(const Soil& soil, Point below) const {
    if (below.x != cell.x || below.y <= cell.y || state >= State::broken) return false;
    Point between = ahead();
    while (between != below && soil.is_open(between)) ++between.y;
    return between == below && (state != State::lodged || soil.is_open(ahead()));
  }

  // The sprite's second frame is its rubble.
  void draw(Canvas canvas, const Sprite& sprite) const {
    const i32 shake = state == State::wobbling ? ticks_left / 4 % 2 * 4 - 2 : 0;
    canvas.sprite(sprite, Soil::origin + at() + Point{shake / 2, 0}, {state == State::broken ? 1 : 0});
    // A terminal cannot show so small a shake.
    if (shake > 0) canvas.only(Detail::coarse).text(Soil::origin + at(), "!!", colour::yellow);
  }

 private:
  void enter(State next, i32 ticks) {
    state = next;
    ticks_left = ticks;
  }
};

}  // namespace tickade
