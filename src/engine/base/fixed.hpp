// Fractions without floats. Counting in thousandths keeps every decimal that a map can hold exact.
#pragma once

#include <compare>
#include <string_view>

#include "engine/base/ints.hpp"

namespace tickade {

class Fixed {
 public:
  static constexpr i32 one = 1000;

  constexpr Fixed() = default;
  constexpr Fixed(i32 whole) : thousandths_(whole * one) {}
  Fixed(double) = delete;  // write 0.15_fx

  static constexpr Fixed from_thousandths(i64 thousandths) {
    Fixed value;
    value.thousandths_ = static_cast<i32>(thousandths);
    require(value.thousandths_ == thousandths, "the number is too large for a Fixed");
    return value;
  }

  constexpr i32 thousandths() const { return thousandths_; }
  constexpr i32 floor() const { return floor_div(thousandths_, one); }
  constexpr i32 ceil() const { return ceil_div(thousandths_, one); }
  constexpr i32 round() const { return round_div(thousandths_, one); }

  // Products and quotients round towards zero, so motion to the left mirrors motion to the right.
  friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_thousandths(a.wide() + b.wide()); }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_thousandths(a.wide() - b.wide()); }
  friend constexpr Fixed operator*(Fixed a, Fixed b) { return from_thousandths(a.wide() * b.wide() / one); }
  friend constexpr Fixed operator/(Fixed a, Fixed b) { return from_thousandths(a.wide() * one / b.wide()); }
  constexpr Fixed operator-() const { return from_thousandths(-wide()); }
  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
  constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }
  friend constexpr auto operator<=>(Fixed, Fixed) = default;

 private:
  constexpr i64 wide() const { return thousandths_; }

  i32 thousandths_ = 0;
};

constexpr Fixed abs(Fixed value) { return value < 0 ? -value : value; }
constexpr i32 sign(Fixed value) { return sign(value.thousandths()); }

consteval Fixed operator""_fx(const char* literal) {
  i64 digits = 0;
  i32 scale = Fixed::one;
  bool after_point = false;
  for (const char c : std::string_view(literal)) {
    if (c == '.') {
      after_point = true;
      continue;
    }
    digits = digits * 10 + (c - '0');
    if (after_point) scale /= 10;
  }
  require(scale > 0, "a Fixed has at most three decimal places");
  return Fixed::from_thousandths(digits * scale);
}

}  // namespace tickade
