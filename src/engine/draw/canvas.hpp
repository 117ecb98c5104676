// What a game draws on: a small handle on a draw list, passed by value.
#pragma once

#include <span>
#include <string_view>

#include "engine/draw/draw_list.hpp"

namespace tickade {

class Canvas {
 public:
  explicit Canvas(DrawList& list) : list_(&list) {}

  Size screen() const { return list_->screen; }

  // Each gives another handle and leaves this one as it is: `canvas.as(Role::avatar).sprite(...)`.
  Canvas as(Role role) const;
  // For what needs another form altogether in a terminal.
  Canvas only(Detail detail) const;
  // For a game that scrolls: `corner` is the point of the world at the screen's top left.
  Canvas camera(Point corner) const;
  // A camera that keeps `point` in the middle, as far as it can without showing past the world's edge.
  Canvas following(Point point, Box world) const;
  // The top row of tiles, which no other handle draws over.
  Canvas status_line() const;

  void background(Colour colour) const { list_->background = colour; }
  Colour exact(Rgb rgb) const { return list_->palette.add(rgb); }

  void fill(Box box, Colour colour) const;
  // A border around the outside of the box.
  void frame(Box inside, i32 thickness, Colour colour) const;
  void line(Point from, Point to, Colour colour) const;
  void disc(Point centre, i32 radius, Colour colour) const;
  void ring(Point centre, i32 radius, Colour colour) const;
  // The points are measured from `origin`. A terminal fills it all with the edge's colour.
  void polygon(Point origin, std::span<const Point> points, Colour inside, Colour edge) const;
  void text(Point at, std::string_view text, Colour colour = colour::white, Align align = Align::left) const;

  // The list points at its sprites, so they are constants, never temporaries.
  void sprite(const Sprite& sprite, Point corner, Pose pose = {}) const;
  void sprite(const Sprite&& sprite, Point corner, Pose pose = {}) const = delete;

  // A whole grid in one command. `tile_at(cell)` gives an index into `sprites`, as a number or an enum.
  void tiles(std::span<const Sprite> sprites, Point corner, Size size, auto tile_at, Pose pose = {}) const {
    const i32 first = count_of(list_->tiles);
    list_->tiles.resize(first + size.area());
    u8* next = list_->tiles.data() + first;
    for (const Point cell : cells_of(size)) {
      const auto index = static_cast<u8>(tile_at(cell));
      require(index < sprites.size());
      *next++ = index;
    }
    add(shape::Tiles{sprites, corner + offset_, size, first, pose});
  }

 private:
  void add(const Command::Shape& shape) const {
    list_->commands.push_back({shape, role_, in_status_line_, detail_});
  }

  DrawList* list_;
  Point offset_;
  Role role_ = Role::scene;
  bool in_status_line_ = false;
  Detail detail_ = Detail::any;
};

}  // namespace tickade
