// What every snake shares: the body, the queue of turns, and the placing of food.
#pragma once

#include <bit>
#include <optional>

#include "engine/game/contract.hpp"

namespace tickade {

// A cell in two bytes, for long lists of them.
struct PackedCell {
  u8 x = 0;
  u8 y = 0;

  static constexpr PackedCell of(Point cell) { return {static_cast<u8>(cell.x), static_cast<u8>(cell.y)}; }
  constexpr operator Point() const { return {x, y}; }
};

template <i32 Width, i32 Height, i32 Longest = Width* Height>
class SnakeBody {
 public:
  i32 length() const { return cells_.size(); }
  // Index 0 is the head.
  Point operator[](i32 index) const { return cells_[length() - 1 - index]; }
  Point head() const { return cells_.back(); }
  Point tail() const { return cells_.front(); }

  bool covers(Point cell) const { return covered_.get(cell); }
  // The tail moves away as the head arrives.
  bool blocks(Point cell) const { return covers(cell) && cell != tail(); }

  void grow_to(Point cell) {
    cells_.push(PackedCell::of(cell));
    covered_[cell] = true;
  }

  void move_to(Point cell) {
    covered_[cells_.exchange_oldest(PackedCell::of(cell))] = false;
    covered_[cell] = true;
  }

  Readings readings(Point fruit) const {
    return {{"head_x", head().x},
            {"head_y", head().y},
            {"length", length()},
            {"fruit_x", fruit.x},
            {"fruit_y", fruit.y}};
  }

 private:
  Queue<PackedCell, Longest> cells_;  // from tail to head
  Grid<bool, Width, Height> covered_;
};

// Remembers two turns between steps, so that a quick U-turn is not lost.
class Steering {
 public:
  constexpr Steering() = default;
  constexpr explicit Steering(Direction heading) : heading_(heading) {}

  Direction heading() const { return heading_; }
  bool has_turns() const { return !turns_.empty(); }

  // Call on every tick.
  void listen(const Referee& play, i32 player = 0) {
    // Visiting only the set bits spares the processor a guess for each arrow.
    for (Mask arrows = play.presses(player) & button::arrows; arrows != 0; arrows &= arrows - 1) {
      const Direction turn = directions[std::countr_zero(arrows)];
      const Direction last = turns_.empty() ? heading_ : turns_.back();
      if (!turns_.full() && turn != last && turn != opposite(last)) turns_.push(turn);
    }
  }

  // Call on every step: gives the way to go.
  Direction take_turn() {
    if (!turns_.empty()) heading_ = turns_.pop();
    return heading_;
  }

 private:
  Direction heading_ = Direction::right;
  Queue<Direction, 2> turns_;
};

// Draws one of `count` cells, then takes the first from there on that is free. One draw whatever is
// taken gives every player the same food, unless their own body covers it.
std::optional<Point> place_food(Rng& script, i32 count, auto cell_at, auto is_taken) {
  i32 index = script.below(count);
  for (i32 skipped = 0; skipped < count; ++skipped) {
    const Point cell = cell_at(index);
    if (!is_taken(cell)) return cell;
    if (++index == count) index = 0;
  }
  return std::nullopt;
}

}  // namespace tickade
