#include "engine/draw/canvas.hpp"

namespace tickade {

Canvas Canvas::as(Role role) const {
  Canvas other = *this;
  other.role_ = role;
  return other;
}

Canvas Canvas::only(Detail detail) const {
  Canvas other = *this;
  other.detail_ = detail;
  return other;
}

Canvas Canvas::camera(Point corner) const {
  list_->camera = corner;
  Canvas other = *this;
  other.offset_ = Point{} - corner;
  return other;
}

Canvas Canvas::following(Point point, Box world) const {
  const Box view{0, status_height, screen().width, screen().height - status_height};
  const Point wanted = point - view.centre();
  return camera({std::max(std::min(wanted.x, world.right() - view.right()), world.x - view.x),
                 std::max(std::min(wanted.y, world.bottom() - view.bottom()), world.y - view.y)});
}

Canvas Canvas::status_line() const {
  Canvas other(*list_);
  other.in_status_line_ = true;
  return other;
}

void Canvas::fill(Box box, Colour colour) const {
  if (box.width > 0 && box.height > 0) add(shape::Fill{box.moved(offset_), colour});
}

void Canvas::frame(Box inside, i32 thickness, Colour colour) const {
  const i32 left = inside.x - thickness;
  const i32 width = inside.width + 2 * thickness;
  fill({left, inside.y - thickness, width, thickness}, colour);
  fill({left, inside.bottom(), width, thickness}, colour);
  fill({left, inside.y, thickness, inside.height}, colour);
  fill({inside.right(), inside.y, thickness, inside.height}, colour);
}

void Canvas::line(Point from, Point to, Colour colour) const {
  add(shape::Line{from + offset_, to + offset_, colour});
}

void Canvas::disc(Point centre, i32 radius, Colour colour) const {
  add(shape::Circle{centre + offset_, radius, colour, true});
}

void Canvas::ring(Point centre, i32 radius, Colour colour) const {
  add(shape::Circle{centre + offset_, radius, colour, false});
}

void Canvas::polygon(Point origin, std::span<const Point> points, Colour inside, Colour edge) const {
  if (points.empty()) return;
  add(shape::Polygon{origin + offset_, count_of(list_->points), count_of(points), inside, edge});
  list_->points.insert(list_->points.end(), points.begin(), points.end());
}

void Canvas::text(Point at, std::string_view text, Colour colour, Align align) const {
  add(shape::Text{at + offset_, count_of(list_->letters), count_of(text), colour, align});
  list_->letters += text;
}

void Canvas::sprite(const Sprite& sprite, Point corner, Pose pose) const {
  if (!sprite.art.empty()) add(shape::Stamp{&sprite, corner + offset_, pose});
}

}  // namespace tickade
