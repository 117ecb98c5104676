// All that a player can say to a game: five buttons a tick.
#pragma once

#include "engine/base/geometry.hpp"
#include "engine/base/limits.hpp"

namespace tickade {

using Mask = u32;

namespace button {
inline constexpr Mask none = 0;
inline constexpr Mask up = 1;
inline constexpr Mask down = 2;
inline constexpr Mask left = 4;
inline constexpr Mask right = 8;
inline constexpr Mask a = 16;
inline constexpr Mask arrows = up | down | left | right;
inline constexpr Mask all = arrows | a;
inline constexpr i32 count = 5;
}  // namespace button

constexpr Mask button_of(Direction direction) { return Mask{1} << static_cast<i32>(direction); }

// The arrows to hold to go that way.
constexpr Mask arrows_towards(Point offset) {
  return (offset.x < 0 ? button::left : 0) | (offset.x > 0 ? button::right : 0) |
         (offset.y < 0 ? button::up : 0) | (offset.y > 0 ? button::down : 0);
}

// Every player's mask for one tick.
class Masks {
 public:
  constexpr Masks() = default;
  constexpr Masks(Mask first_player) : bits_(first_player & button::all) {}

  constexpr Mask operator[](i32 player) const { return (bits_ >> shift(player)) & button::all; }

  constexpr void set(i32 player, Mask mask) {
    bits_ = (bits_ & ~(button::all << shift(player))) | (mask & button::all) << shift(player);
  }

  // The buttons that are down now and were up in `before`.
  constexpr Masks pressed_since(Masks before) const {
    Masks pressed;
    pressed.bits_ = bits_ & ~before.bits_;
    return pressed;
  }

  friend constexpr bool operator==(Masks, Masks) = default;

 private:
  static constexpr i32 shift(i32 player) {
    require(player >= 0 && player < limits::players, "there is no such player");
    return player * button::count;
  }

  u32 bits_ = 0;
};

}  // namespace tickade
