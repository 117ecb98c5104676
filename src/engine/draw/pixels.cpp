#include "engine/draw/pixels.hpp"

#include <algorithm>

#include "engine/base/unicode.hpp"
#include "engine/draw/font.hpp"
#include "engine/draw/trace.hpp"

namespace tickade {
namespace {

class PixelPainter {
 public:
  PixelPainter(const DrawList& list, PixelPicture& picture) : list_(list), picture_(picture) {}

  void paint(const Command& command) {
    if (command.detail == Detail::coarse) return;
    const Size size = picture_.size;
    clip_ = command.in_status_line ? Box{0, 0, size.width, status_height}
                                   : Box{0, status_height, size.width, size.height - status_height};
    is_ghost_ = command.role == Role::ghost;
    std::visit(*this, command.shape);
  }

  void operator()(const shape::Fill& fill) {
    const Box box = clipped(fill.box);
    if (is_ghost_) {
      for (const Point offset : cells_of({box.width, box.height})) put(box.corner() + offset, fill.colour);
      return;
    }
    for (i32 y = box.y; y < box.bottom(); ++y) std::fill_n(&pixel({box.x, y}), box.width, fill.colour);
  }

  void operator()(const shape::Line& line) {
    trace_line(line.from, line.to, [&](Point at) { plot(at, line.colour); });
  }

  void operator()(const shape::Circle& circle) {
    trace_circle(circle.centre, circle.radius, circle.filled, [&](Point at) { plot(at, circle.colour); });
  }

  void operator()(const shape::Polygon& polygon) {
    const std::span<const Point> points = list_.points_of(polygon);
    trace_inside(points, 1, [&](Point at) { plot(polygon.corner + at, polygon.inside); });
    Point from = points.back();
    for (const Point to : points) {
      (*this)(shape::Line{polygon.corner + from, polygon.corner + to, polygon.edge});
      from = to;
    }
  }

  void operator()(const shape::Stamp& stamp) { paint_art(stamp.sprite->art, stamp.corner, stamp.pose); }

  void operator()(const shape::Tiles& tiles) {
    list_.each_tile(tiles, [&](const shape::Stamp& stamp) { (*this)(stamp); });
  }

  void operator()(const shape::Text& text) {
    std::string_view letters = list_.text_of(text);
    Point corner = text.at;
    corner.x -= font::width_of(letters) * static_cast<i32>(text.align) / 2;
    for (; !letters.empty(); corner.x += font::advance) {
      const font::Glyph glyph = font::glyph(take_character(letters));
      if (glyph.art) paint_art(*glyph.art, corner, {glyph.frame, text.colour});
    }
  }

 private:
  Colour& pixel(Point at) { return picture_.pixels[picture_.size.index(at)]; }

  Box clipped(Box box) const {
    const Point corner{std::max(box.x, clip_.x), std::max(box.y, clip_.y)};
    const Point end{std::min(box.right(), clip_.right()), std::min(box.bottom(), clip_.bottom())};
    if (end.x <= corner.x || end.y <= corner.y) return {};
    return {corner.x, corner.y, end.x - corner.x, end.y - corner.y};
  }

  void plot(Point at, Colour colour) {
    if (clip_.contains(at)) put(at, colour);
  }

  // A ghost is every other pixel, in one pale colour.
  void put(Point at, Colour colour) {
    if (!is_ghost_ || (at.x + at.y) % 2 == 0) pixel(at) = is_ghost_ ? colour::silver : colour;
  }

  void paint_art(const Art& art, Point corner, const Pose& pose) {
    const Size size = art.size_in(pose);
    const Box box = clipped({corner.x, corner.y, size.width, size.height});
    for (const Point offset : cells_of({box.width, box.height})) {
      const Point at = box.corner() + offset;
      if (const auto colour = art.pixel(at - corner, pose)) put(at, *colour);
    }
  }

  const DrawList& list_;
  PixelPicture& picture_;
  Box clip_;
  bool is_ghost_ = false;
};

}  // namespace

void rasterise(const DrawList& list, PixelPicture& picture) {
  picture.size = list.screen;
  picture.palette = list.palette;
  picture.pixels.assign(list.screen.area(), list.background);
  std::fill_n(picture.pixels.begin(), list.screen.width * status_height, colour::black);
  PixelPainter painter(list, picture);
  for (const Command& command : list.commands) painter.paint(command);
}

void to_rgba(const PixelPicture& picture, i32 scale, std::vector<u8>& rgba) {
  std::array<std::array<u8, 4>, Palette::size> bytes_of{};
  for (i32 index = 0; index < Palette::size; ++index) {
    const Rgb rgb = picture.palette[{static_cast<u8>(index)}];
    bytes_of[index] = {rgb.red, rgb.green, rgb.blue, 255};
  }
  const i32 row_bytes = picture.size.width * scale * 4;
  rgba.resize(static_cast<std::size_t>(row_bytes) * picture.size.height * scale);
  u8* next = rgba.data();
  for (i32 y = 0; y < picture.size.height; ++y) {
    const u8* row = next;
    for (const Colour colour : std::span(&picture.pixels[picture.size.index({0, y})], picture.size.width)) {
      for (i32 copy = 0; copy < scale; ++copy) next = std::copy_n(bytes_of[colour.index].data(), 4, next);
    }
    for (i32 copy = 1; copy < scale; ++copy) next = std::copy_n(row, row_bytes, next);
  }
}

}  // namespace tickade
