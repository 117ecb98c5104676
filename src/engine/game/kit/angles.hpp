// Trigonometry in integers. Angles are whole degrees, clockwise from straight up.
#pragma once

#include <array>

#include "engine/base/geometry.hpp"

namespace tickade {

namespace detail {

// Thousandths for 0 to 90 degrees, from the sine's series in billionths.
inline constexpr auto quarter_sine = [] {
  constexpr i64 scale = 1'000'000'000;
  std::array<i16, 91> table{};
  for (i32 degrees = 0; degrees <= 90; ++degrees) {
    const i64 radians = degrees * i64{3'141'592'654} / 180;
    i64 sum = 0;
    for (i64 power = 1, term = radians; term != 0; power += 2) {
      sum += term;
      term = -term * radians / scale * radians / scale / ((power + 1) * (power + 2));
    }
    table[degrees] = static_cast<i16>((sum + 500'000) / 1'000'000);
  }
  return table;
}();

}  // namespace detail

constexpr Fixed sine(i32 degrees) {
  const i32 in_half = wrap(degrees, 180);
  const i32 size = detail::quarter_sine[in_half <= 90 ? in_half : 180 - in_half];
  return Fixed::from_thousandths(wrap(degrees, 360) < 180 ? size : -size);
}

constexpr Fixed cosine(i32 degrees) { return sine(degrees + 90); }

// One unit in that direction.
constexpr FixedPoint towards(i32 degrees) { return {sine(degrees), -cosine(degrees)}; }

constexpr FixedPoint turned(FixedPoint point, i32 degrees) {
  return {point.x * cosine(degrees) - point.y * sine(degrees),
          point.x * sine(degrees) + point.y * cosine(degrees)};
}

// The shorter way round from one angle to another: from -180 to 179.
constexpr i32 turn_between(i32 from, i32 to) { return wrap(to - from + 180, 360) - 180; }

// From 0 to 359, within a degree.
constexpr i32 angle_of(FixedPoint offset) {
  const i64 across = abs(offset.x).thousandths();
  const i64 along = abs(offset.y).thousandths();
  i32 degrees = 0;
  for (i32 more = 64; more > 0; more /= 2) {
    const i32 tried = degrees + more;
    if (tried <= 90 && along * detail::quarter_sine[tried] <= across * detail::quarter_sine[90 - tried]) {
      degrees = tried;
    }
  }
  if (offset.y > 0) degrees = 180 - degrees;
  return offset.x < 0 ? wrap(-degrees, 360) : degrees;
}

// In millionths, so that nothing is rounded away.
constexpr i64 dot(FixedPoint a, FixedPoint b) {
  return i64{a.x.thousandths()} * b.x.thousandths() + i64{a.y.thousandths()} * b.y.thousandths();
}

constexpr bool is_within(FixedPoint offset, Fixed radius) {
  return dot(offset, offset) <= dot({radius, 0}, {radius, 0});
}

constexpr Fixed length(FixedPoint offset) {
  const i64 square = dot(offset, offset);
  i64 root = 0;
  for (i64 bit = i64{1} << 30; bit > 0; bit /= 2) {
    if ((root + bit) * (root + bit) <= square) root += bit;
  }
  return Fixed::from_thousandths(root);
}

}  // namespace tickade
