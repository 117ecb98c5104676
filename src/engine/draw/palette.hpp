// 16 hues by 8 luminances, and a few exact colours that a picture brings along.
#pragma once

#include <algorithm>
#include <array>

#include "engine/base/ints.hpp"

namespace tickade {

struct Rgb {
  u8 red = 0;
  u8 green = 0;
  u8 blue = 0;

  friend constexpr bool operator==(Rgb, Rgb) = default;
};

struct Colour {
  static constexpr i32 hues = 16;
  static constexpr i32 luminances = 8;
  static constexpr i32 standard_count = hues * luminances;
  static constexpr i32 exact_count = 8;

  u8 index = 0;

  static constexpr Colour of(i32 hue, i32 luminance) {
    require(hue >= 0 && hue < hues && luminance >= 0 && luminance < luminances,
            "a hue or a luminance is out of range");
    return {static_cast<u8>(hue * luminances + luminance)};
  }

  // An exact colour has no other shades.
  constexpr Colour lighter(i32 steps = 1) const {
    if (index >= standard_count) return *this;
    return of(index / luminances, std::clamp(index % luminances + steps, 0, luminances - 1));
  }
  constexpr Colour darker(i32 steps = 1) const { return lighter(-steps); }

  friend constexpr bool operator==(Colour, Colour) = default;
};

namespace colour {
inline constexpr Colour black = Colour::of(0, 0);
inline constexpr Colour charcoal = Colour::of(0, 1);
inline constexpr Colour grey = Colour::of(0, 3);
inline constexpr Colour silver = Colour::of(0, 5);
inline constexpr Colour white = Colour::of(0, 7);
inline constexpr Colour yellow = Colour::of(1, 5);
inline constexpr Colour orange = Colour::of(2, 4);
inline constexpr Colour brown = Colour::of(2, 2);
inline constexpr Colour red = Colour::of(3, 4);
inline constexpr Colour crimson = Colour::of(4, 4);
inline constexpr Colour pink = Colour::of(5, 5);
inline constexpr Colour violet = Colour::of(7, 5);
inline constexpr Colour navy = Colour::of(8, 0);
inline constexpr Colour blue = Colour::of(9, 4);
inline constexpr Colour sky = Colour::of(10, 5);
inline constexpr Colour cyan = Colour::of(11, 4);
inline constexpr Colour green = Colour::of(13, 4);
inline constexpr Colour lime = Colour::of(15, 4);
}  // namespace colour

// Of a colour that is not exact.
Rgb standard_rgb(Colour colour);

class Palette {
 public:
  static constexpr i32 size = Colour::standard_count + Colour::exact_count;

  Rgb operator[](Colour colour) const;
  // The colour that stands for `rgb` from now on.
  Colour add(Rgb rgb);

  friend bool operator==(const Palette&, const Palette&) = default;

 private:
  std::array<Rgb, Colour::exact_count> exact_{};
  i32 used_ = 0;
};

}  // namespace tickade
