// Reading the buttons in ways that forgive.
#pragma once

#include <bit>
#include <optional>

#include "engine/game/kit/timing.hpp"
#include "engine/game/referee.hpp"

namespace tickade {

// The arrow that went down on this tick, or else the only one that is held.
inline std::optional<Direction> arrow_asked(const Referee& play) {
  const Mask pressed = play.presses() & button::arrows;
  const Mask held = arrows_towards(play.stick());
  if (pressed == 0 && !std::has_single_bit(held)) return std::nullopt;
  return directions[std::countr_zero(pressed != 0 ? pressed : held)];
}

// A KeyRepeat for each arrow, as for a cursor.
template <i32 Delay, i32 Every>
class ArrowRepeat {
 public:
  // Call for each way on every tick.
  bool fires(const Referee& play, Direction way) {
    return keys_[static_cast<i32>(way)].fires(play.held(button_of(way)));
  }

 private:
  std::array<KeyRepeat<Delay, Every>, 4> keys_;
};

// Remembers A for so many ticks, so that a press just too early is not lost.
template <i32 Memory>
class Trigger {
 public:
  // Call on every tick.
  void listen(const Referee& play) {
    tick_down(ticks_left_);
    if (play.held(button::a)) ticks_left_ = Memory;
  }

  bool pulled() const { return ticks_left_ > 0; }
  void spend() { ticks_left_ = 0; }

 private:
  i32 ticks_left_ = 0;
};

}  // namespace tickade
