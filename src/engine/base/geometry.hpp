// Points, boxes and directions. x runs right and y runs down.
#pragma once

#include <array>

#include "engine/base/fixed.hpp"
#include "engine/base/ints.hpp"

namespace tickade {

template <class Number>
struct PointOf {
  Number x{};
  Number y{};

  friend constexpr PointOf operator+(PointOf a, PointOf b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr PointOf operator-(PointOf a, PointOf b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr PointOf operator*(PointOf a, Number factor) { return {a.x * factor, a.y * factor}; }
  constexpr PointOf& operator+=(PointOf other) { return *this = *this + other; }
  friend constexpr bool operator==(PointOf, PointOf) = default;
};

using Point = PointOf<i32>;
using FixedPoint = PointOf<Fixed>;

constexpr Point floor(FixedPoint point) { return {point.x.floor(), point.y.floor()}; }
constexpr Point round(FixedPoint point) { return {point.x.round(), point.y.round()}; }
constexpr FixedPoint fixed(Point point) { return {point.x, point.y}; }
constexpr i32 manhattan(Point a, Point b) { return abs(a.x - b.x) + abs(a.y - b.y); }

template <class Number>
struct BoxOf {
  Number x{};
  Number y{};
  Number width{};
  Number height{};

  constexpr Number right() const { return x + width; }
  constexpr Number bottom() const { return y + height; }
  constexpr PointOf<Number> corner() const { return {x, y}; }
  constexpr PointOf<Number> centre() const { return {x + width / 2, y + height / 2}; }
  constexpr BoxOf moved(PointOf<Number> by) const { return {x + by.x, y + by.y, width, height}; }

  constexpr bool contains(PointOf<Number> point) const {
    return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
  }

  // Sharing only an edge is no overlap.
  constexpr bool overlaps(const BoxOf& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }

  friend constexpr bool operator==(BoxOf, BoxOf) = default;
};

using Box = BoxOf<i32>;
using FixedBox = BoxOf<Fixed>;

struct Size {
  i32 width = 0;
  i32 height = 0;

  constexpr i32 area() const { return width * height; }
  // As unsigned, a negative coordinate is too large, which halves the tests of every checked index.
  constexpr bool contains(Point point) const {
    return static_cast<u32>(point.x) < static_cast<u32>(width) &&
           static_cast<u32>(point.y) < static_cast<u32>(height);
  }

  // Between a cell and its number in reading order.
  constexpr i32 index(Point cell) const { return cell.y * width + cell.x; }
  constexpr Point cell(i32 index) const { return {index % width, index / width}; }
  constexpr Point wrap(Point cell) const {
    return {tickade::wrap(cell.x, width), tickade::wrap(cell.y, height)};
  }

  friend constexpr bool operator==(Size, Size) = default;
};

// Every cell of a size in reading order: `for (Point cell : cells_of(size))`.
class Cells {
 public:
  struct Iterator {
    Point cell;
    i32 width = 0;

    constexpr Point operator*() const { return cell; }
    constexpr void operator++() {
      if (++cell.x == width) cell = {0, cell.y + 1};
    }
    constexpr bool operator!=(i32 height) const { return cell.y < height; }
  };

  constexpr explicit Cells(Size size) : size_(size) {}
  constexpr Iterator begin() const { return {{}, size_.width}; }
  constexpr i32 end() const { return size_.width > 0 ? size_.height : 0; }

 private:
  Size size_;
};

constexpr Cells cells_of(Size size) { return Cells(size); }

// In the order of the buttons' bits. As wide as an i32, so that it leaves no padding in a state.
enum class Direction : i32 { up, down, left, right };

inline constexpr std::array directions{Direction::up, Direction::down, Direction::left, Direction::right};

constexpr Direction opposite(Direction direction) {
  return static_cast<Direction>(static_cast<i32>(direction) ^ 1);
}

// Inside `step`, this table would be built on the stack for every call.
inline constexpr std::array<Point, 4> steps_by_direction{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

constexpr Point step(Direction direction) { return steps_by_direction[static_cast<i32>(direction)]; }

}  // namespace tickade
