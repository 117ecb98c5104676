#include "engine/draw/pixels.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "engine/base/unicode.hpp"
#include "engine/draw/font.hpp"
#include "engine/draw/trace.hpp"

namespace tickade {
namespace {

static_assert(std::endian::native == std::endian::little, "a stencil's leftmost pixel is its lowest byte");

// Covers rows from `Chunk` to twice as many bytes wide, with two stores each that may overlap.
template <i32 Chunk>
void fill_narrow(u8* row, Size size, i32 pitch, u8 colour) {
  std::array<u8, Chunk> chunk;
  chunk.fill(colour);
  for (i32 rows = size.height; rows > 0; --rows, row += pitch) {
    std::memcpy(row, chunk.data(), Chunk);
    std::memcpy(row + size.width - Chunk, chunk.data(), Chunk);
  }
}

[[gnu::noinline]] void fill_wide(u8* row, Size size, i32 pitch, u8 colour) {
  if (size.width == pitch) size = {size.area(), 1};
  for (i32 rows = size.height; rows > 0; --rows, row += pitch) std::memset(row, colour, size.width);
}

// Most boxes are so narrow that a call to memset for each row would cost more than the stores.
void fill_rows(u8* row, Size size, i32 pitch, u8 colour) {
  if (size.width <= 2) return fill_narrow<1>(row, size, pitch, colour);
  if (size.width <= 4) return fill_narrow<2>(row, size, pitch, colour);
  if (size.width <= 8) return fill_narrow<4>(row, size, pitch, colour);
  if (size.width <= 16) return fill_narrow<8>(row, size, pitch, colour);
  if (size.width <= 32) return fill_narrow<16>(row, size, pitch, colour);
  fill_wide(row, size, pitch, colour);
}

void blend(u8* pixels, u64 colours, u64 covered) {
  u64 behind = 0;
  std::memcpy(&behind, pixels, sizeof behind);
  behind = (behind & ~covered) | colours;
  std::memcpy(pixels, &behind, sizeof behind);
}

void blend_strip(u8* pixels, i64 pitch, std::span<const StencilRow> rows) {
#pragma GCC unroll 8
  for (const StencilRow& row : rows) {
    blend(pixels, row.colours, row.covered);
    pixels += pitch;
  }
}

// The rows of the picture that a command may touch. It is passed by value, since the compiler must take a
// store of a pixel to change anything that it can reach by a pointer.
struct Band {
  u8* pixels = nullptr;  // of the whole picture
  i32 width = 0;
  i32 top = 0;
  i32 bottom = 0;

  bool contains(Point at) const { return Size{width, bottom - top}.contains({at.x, at.y - top}); }
  u8* pixel(Point at) const { return pixels + at.y * width + at.x; }
};

// Puts down the colours that it is given.
struct SolidBrush {
  static void plot(Band band, Point at, Colour colour) {
    if (band.contains(at)) *band.pixel(at) = colour.index;
  }

  static void fill(Band band, Box box, Colour colour) {
    const Point corner{std::max(box.x, 0), std::max(box.y, band.top)};
    const Size size{std::min(box.right(), band.width) - corner.x,
                    std::min(box.bottom(), band.bottom) - corner.y};
    if (size.width > 0 && size.height > 0) fill_rows(band.pixel(corner), size, band.width, colour.index);
  }

  static void stamp(Band band, Stencil stencil, const StencilRow* rows, Point corner) {
    // Most are one strip, and lie within the band.
    const Point at = corner + Point{stencil.left, stencil.top};
    if (stencil.strips != 1 || at.x < 0 || at.x > band.width - StencilRow::width || at.y < band.top ||
        at.y + stencil.height > band.bottom) {
      return stamp_clipped(band, stencil, rows, corner);
    }
    blend_strip(band.pixel(at), band.width, {rows, rows + stencil.height});
  }

  [[gnu::noinline]] static void stamp_clipped(Band band, Stencil stencil, const StencilRow* rows,
                                              Point corner) {
    const i32 top = corner.y + stencil.top;
    const i32 first = std::max(0, band.top - top);
    const i32 end = std::min<i32>(stencil.height, band.bottom - top);
    if (first >= end) return;
    for (i32 strip = 0; strip < stencil.strips; ++strip, rows += stencil.height) {
      const i32 x = corner.x + stencil.left + strip * StencilRow::width;
      if (x <= -StencilRow::width || x >= band.width) continue;
      // A strip that sticks out is drawn at the edge instead, with its pixels shifted the other way.
      const i32 inside = std::clamp(x, 0, band.width - StencilRow::width);
      u8* pixels = band.pixel({inside, top + first});
      if (inside == x) {
        blend_strip(pixels, band.width, {rows + first, rows + end});
      } else {
        const auto moved = [by = (x - inside) * 8](u64 bits) { return by > 0 ? bits << by : bits >> -by; };
        for (const StencilRow* row = rows + first; row != rows + end; ++row, pixels += band.width) {
          blend(pixels, moved(row->colours), moved(row->covered));
        }
      }
    }
  }
};

// A ghost is every other pixel, in one pale colour.
struct GhostBrush {
  static void plot(Band band, Point at, Colour /*colour*/ = {}) {
    if ((at.x + at.y) % 2 == 0) SolidBrush::plot(band, at, colour::silver);
  }

  static void fill(Band band, Box box, Colour /*colour*/) {
    for (i32 y = std::max(box.y, band.top); y < std::min(box.bottom(), band.bottom); ++y) {
      for (i32 x = std::max(box.x, 0); x < std::min(box.right(), band.width); ++x) plot(band, {x, y});
    }
  }

  static void stamp(Band band, Stencil stencil, const StencilRow* rows, Point corner) {
    for (const Point at : cells_of({stencil.strips * StencilRow::width, stencil.height})) {
      const StencilRow& row = rows[at.x / StencilRow::width * stencil.height + at.y];
      const bool covered = (row.covered >> (at.x % StencilRow::width * 8) & 1) != 0;
      if (covered) plot(band, corner + at + Point{stencil.left, stencil.top});
    }
  }
};

template <class Brush>
class PixelPainter {
 public:
  PixelPainter(const DrawList& list, Stencils& stencils, Band band)
      : list_(list), stencils_(stencils), band_(band) {}

  void operator()(const shape::Fill& fill) const { Brush::fill(band_, fill.box, fill.colour); }

  void operator()(const shape::Line& line) const {
    const Point corner{std::min(line.from.x, line.to.x), std::min(line.from.y, line.to.y)};
    const Size size{abs(line.to.x - line.from.x) + 1, abs(line.to.y - line.from.y) + 1};
    if (size.width == 1 || size.height == 1) {
      return Brush::fill(band_, {corner.x, corner.y, size.width, size.height}, line.colour);
    }
    trace_line(line.from, line.to,
               [band = band_, ink = line.colour](Point at) { Brush::plot(band, at, ink); });
  }

  void operator()(const shape::Circle& circle) const {
    trace_circle(circle.centre, circle.radius, circle.filled, span_painter({}, circle.colour));
  }

  void operator()(const shape::Polygon& polygon) const {
    const std::span<const Point> points = list_.points_of(polygon);
    if (const auto stencil = stencils_.of(points, polygon.inside, polygon.edge)) {
      return Brush::stamp(band_, *stencil, stencils_.rows(*stencil), polygon.corner);
    }
    trace_inside(points, 1, span_painter(polygon.corner, polygon.inside));
    Point from = points.back();
    for (const Point to : points) {
      (*this)(shape::Line{polygon.corner + from, polygon.corner + to, polygon.edge});
      from = to;
    }
  }

  void operator()(const shape::Stamp& stamp) const { paint_art(stamp.sprite->art, stamp.corner, stamp.pose); }

  void operator()(const shape::Tiles& tiles) const {
    const Band band = band_;
    const Point origin = tiles.corner;
    const Size size = tiles.size;
    const u8* indexes = list_.tiles.data() + tiles.first;
    const i32 left = std::max(0, floor_div(-origin.x, tile));
    const i32 right = std::min(size.width, ceil_div(band.width - origin.x, tile));
    const i32 bottom = std::min(size.height, ceil_div(list_.screen.height - origin.y, tile));
    // Looked up as each sprite is first met.
    std::array<bool, 256> known{};
    std::array<Stencil, 256> stencils;
    for (i32 y = std::max(0, floor_div(-origin.y, tile)); y < bottom; ++y) {
      for (i32 x = left; x < right; ++x) {
        const u8 index = indexes[size.index({x, y})];
        if (!known[index]) {
          const Art& art = tiles.sprites[index].art;
          stencils[index] = art.empty() ? Stencil{} : stencils_.of(art, tiles.pose);
          known[index] = true;
        }
        const Stencil& stencil = stencils[index];
        if (stencil.height > 0)
          Brush::stamp(band, stencil, stencils_.rows(stencil), origin + Point{x, y} * tile);
      }
    }
  }

  void operator()(const shape::Text& text) const {
    std::string_view letters = list_.text_of(text);
    Point corner = text.at;
    if (text.align != Align::left) corner.x -= font::width_of(letters) * static_cast<i32>(text.align) / 2;
    for (; !letters.empty(); corner.x += font::advance) {
      const font::Glyph glyph = font::glyph(take_character(letters));
      if (glyph.art) paint_art(*glyph.art, corner, {glyph.frame, text.colour});
    }
  }

 private:
  auto span_painter(Point origin, Colour colour) const {
    return [band = band_, origin, colour](RowSpan span) {
      Brush::fill(band, {origin.x + span.left, origin.y + span.y, span.right - span.left, 1}, colour);
    };
  }

  void paint_art(const Art& art, Point corner, const Pose& pose) const {
    const Stencil stencil = stencils_.of(art, pose);
    Brush::stamp(band_, stencil, stencils_.rows(stencil), corner);
  }

  const DrawList& list_;
  Stencils& stencils_;
  Band band_;
};

void clear(u8* pixels, Size size, Colour background) {
  require(size.width >= StencilRow::width && size.height >= status_height,
          "the picture is too small for a status line");
  const i32 status = size.width * status_height;
  std::memset(pixels, colour::black.index, status);
  std::memset(pixels + status, background.index, size.area() - status);
}

Band band_for(u8* pixels, Size size, bool in_status_line) {
  return {pixels, size.width, in_status_line ? 0 : status_height,
          in_status_line ? status_height : size.height};
}

}  // namespace

void rasterise(const DrawList& list, PixelPicture& picture) {
  static_assert(sizeof(Colour) == 1);
  picture.size = list.screen;
  picture.palette = list.palette;
  picture.pixels.resize(list.screen.area());
  picture.stencils.make_room();
  auto* pixels = reinterpret_cast<u8*>(picture.pixels.data());
  clear(pixels, list.screen, list.background);
  for (const Command& command : list.commands) {
    if (command.detail == Detail::coarse) continue;
    const Band band = band_for(pixels, list.screen, command.in_status_line);
    if (command.role == Role::ghost) {
      std::visit(PixelPainter<GhostBrush>(list, picture.stencils, band), command.shape);
    } else {
      std::visit(PixelPainter<SolidBrush>(list, picture.stencils, band), command.shape);
    }
  }
}

void PixelSurface::begin() {
  stencils_->make_room();
  if (!scenery_.lay(pixels_)) clear(pixels_, size_, background_);
}

// Only the client draws ghosts, and it keeps a list.
template <class Shape>
[[gnu::flatten]] void PixelSurface::paint(const DrawList& list, const Shape& shape, Manner manner) {
  PixelPainter<SolidBrush>(list, *stencils_, band_for(pixels_, size_, manner.in_status_line))(shape);
}

template void PixelSurface::paint(const DrawList&, const shape::Fill&, Manner);
template void PixelSurface::paint(const DrawList&, const shape::Line&, Manner);
template void PixelSurface::paint(const DrawList&, const shape::Circle&, Manner);
template void PixelSurface::paint(const DrawList&, const shape::Polygon&, Manner);
template void PixelSurface::paint(const DrawList&, const shape::Stamp&, Manner);
template void PixelSurface::paint(const DrawList&, const shape::Tiles&, Manner);
template void PixelSurface::paint(const DrawList&, const shape::Text&, Manner);

bool PixelSurface::recall_scenery(DrawList& list, Scenery::Key key) {
  if (scenery_.recall(list, key)) return true;
  clear(pixels_, size_, background_);
  return false;
}

void PixelSurface::keep_scenery(const DrawList& list, Scenery::Key key) {
  scenery_.keep(list, key, {pixels_, pixels_ + size_.area()});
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
