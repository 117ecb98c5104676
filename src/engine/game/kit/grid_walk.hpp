// Walking smoothly from cell to cell, and steering that by the arrows.
#pragma once

#include <bit>
#include <utility>

#include "engine/game/contract.hpp"

namespace tickade {

// In the order of Direction.
inline constexpr std::array arrow_names{"↑", "↓", "←", "→"};

constexpr Direction clockwise_of(Direction way) {
  return std::array{Direction::right, Direction::left, Direction::up, Direction::down}[static_cast<i32>(way)];
}

constexpr bool is_horizontal(Direction way) { return way == Direction::left || way == Direction::right; }

// Along the longer axis of the offset.
constexpr Direction main_way_of(Point offset) {
  if (abs(offset.x) > abs(offset.y)) return offset.x < 0 ? Direction::left : Direction::right;
  return offset.y < 0 ? Direction::up : Direction::down;
}

// The way for which `cost_of(way)` is least. A tie goes to `preferred`, and then to the first.
Direction cheapest_way(Direction preferred, auto cost_of) {
  Direction best = preferred;
  i32 least = cost_of(preferred);
  for (const Direction way : directions) {
    if (way == preferred) continue;
    if (const i32 cost = cost_of(way); cost < least) {
      least = cost;
      best = way;
    }
  }
  return best;
}

// On `cell`, or between it and the next. Progress and speeds are in thousandths of a cell.
struct Stepper {
  static constexpr i32 span = 1000;

  Point cell;
  Direction heading = Direction::right;
  i32 progress = 0;
  i32 spare = 0;  // left over from the last step, so that every speed is exact

  bool resting() const { return progress == 0; }
  Point ahead() const { return cell + step(heading); }
  Point destination() const { return resting() ? cell : ahead(); }
  Point nearest() const { return progress * 2 < span ? cell : ahead(); }
  // Its corner, on a grid of cells so many units a side.
  Point at(i32 side = tile) const { return cell * side + step(heading) * (progress * side / span); }

  void turn_round() {
    *this = {
        .cell = destination(), .heading = opposite(heading), .progress = resting() ? 0 : span - progress};
  }

  // True on arriving, when it rests until the next call.
  bool advance(i32 speed) {
    progress += speed + std::exchange(spare, 0);
    if (progress < span) return false;
    *this = {.cell = ahead(), .heading = heading, .progress = 0, .spare = progress - span};
    return true;
  }
};

// The newest arrow that is held. A tap is kept until it has been acted on.
class ArrowWish {
 public:
  // Call on every tick.
  void listen(const Referee& play) {
    if (play.pressed(button::arrows)) {
      arrows_ = fresh_ = play.presses() & button::arrows;
    } else if (fresh_ == 0 && !play.held(arrows_)) {
      arrows_ = arrows_towards(play.stick());
    }
  }

  bool any() const { return arrows_ != 0; }
  bool is_fresh() const { return fresh_ != 0; }
  // If there is any.
  Direction way() const { return directions[std::countr_zero(arrows_)]; }
  void spend() { fresh_ = 0; }

  // Turns the walker, and says whether it should advance. It finishes a step that it has begun, but may
  // turn back, or take a corner that it has only just passed.
  bool steer(Stepper& walker, auto can_enter) {
    constexpr i32 late_turn = 350;
    if (!any()) return !walker.resting();
    const bool turns = is_horizontal(way()) != is_horizontal(walker.heading);
    if (turns && walker.progress < late_turn && can_enter(walker.cell + step(way()))) walker.progress = 0;
    if (walker.resting()) {
      spend();
      walker.heading = way();
      return can_enter(walker.ahead());
    }
    if (way() == opposite(walker.heading)) walker.turn_round();
    if (!turns) spend();
    return true;
  }

 private:
  Mask arrows_ = 0;
  Mask fresh_ = 0;
};

}  // namespace tickade
