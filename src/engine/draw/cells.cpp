#include "engine/draw/cells.hpp"

#include <algorithm>
#include <optional>

#include "engine/base/text.hpp"
#include "engine/draw/trace.hpp"

namespace tickade {
namespace {

// Half of a cell, which is about square.
struct Dot {
  Colour colour;
  bool solid = false;  // something is here, not only colour behind the scene
  char32_t ascii = 0;  // what its sprite wants in place of a block
};

struct Glyph {
  char32_t character = 0;
  Colour ink;
};

// The commonest colour in a square of some art, if the art covers half of the square.
std::optional<Colour> shrunk_pixel(const Art& art, const Pose& pose, Point corner, i32 side) {
  std::array<u8, Palette::size> votes{};
  std::optional<Colour> winner;
  i32 inside = 0;
  i32 covered = 0;
  for (const Point offset : cells_of({side, side})) {
    if (!art.size_in(pose).contains(corner + offset)) continue;
    ++inside;
    const auto colour = art.pixel(corner + offset, pose);
    if (!colour) continue;
    ++covered;
    ++votes[colour->index];
    if (!winner || votes[colour->index] > votes[winner->index]) winner = colour;
  }
  return covered * 2 >= inside ? winner : std::nullopt;
}

class CellPainter {
 public:
  CellPainter(const DrawList& list, const CellStyle& style)
      : list_(list),
        style_(style),
        unit_(dot_units / style.scale),
        size_(cells_for(list.screen, style.scale)),
        dots_(size_.area() * 2, Dot{list.background}),
        glyphs_(size_.area()) {
    std::fill_n(dots_.begin(), size_.width * style.scale * 2, Dot{colour::black});
  }

  void paint(const Command& command) {
    if (command.role == Role::decor || (command.role == Role::backdrop && !style_.colour)) return;
    if (command.detail == (is_fine() ? Detail::coarse : Detail::fine)) return;
    role_ = command.role;
    in_status_line_ = command.in_status_line;
    std::visit(*this, command.shape);
  }

  CellPicture finish() && {
    CellPicture picture{size_, list_.palette, {}, std::move(labels_)};
    picture.cells.reserve(size_.area());
    for (const Point at : cells_of(size_)) picture.cells.push_back(cell_at(at));
    if (style_.most_rows > style_.scale && style_.most_rows < size_.height) scroll(picture);
    return picture;
  }

  void operator()(const shape::Fill& fill) {
    const Point corner = to_dots(fill.box.corner());
    for (const Point offset : cells_of(to_dots(Size{fill.box.width, fill.box.height}))) {
      plot(corner + offset, fill.colour);
    }
  }

  void operator()(const shape::Line& line) {
    trace_line(dot_under(line.from), dot_under(line.to), [&](Point at) { plot(at, line.colour); });
  }

  void operator()(const shape::Circle& circle) {
    trace_circle(dot_under(circle.centre), circle.radius / unit_, circle.filled,
                 each_point([&](Point at) { plot(at, circle.colour); }));
  }

  void operator()(const shape::Polygon& polygon) {
    const Point origin = dot_under(polygon.corner);
    bool shown = false;
    trace_inside(list_.points_of(polygon), unit_, each_point([&](Point at) {
                   plot(origin + at, polygon.edge);
                   shown = true;
                 }));
    if (!shown) plot(dot_under(polygon.corner + list_.points_of(polygon).front()), polygon.edge);
  }

  void operator()(const shape::Stamp& stamp) {
    const Sprite& sprite = *stamp.sprite;
    if (is_fine() || (sprite.glyphs.empty() && sprite.dots.empty())) {
      paint_shrunk(stamp);
    } else if (sprite.glyphs.empty()) {
      paint_dots(stamp);
    } else {
      paint_glyphs(stamp);
    }
  }

  void operator()(const shape::Tiles& tiles) {
    list_.each_tile(tiles, [&](const shape::Stamp& stamp) { (*this)(stamp); });
  }

  void operator()(const shape::Text& text) {
    const Point at{round_div(text.at.x, unit_), floor_div(text.at.y + tile / 2 - 1, unit_ * 2)};
    if (!shows_row(at.y)) return;
    labels_.push_back({at, printable(list_.text_of(text)), text.colour, text.align});
  }

 private:
  // At double size there are dots enough for the art itself, given colour to tell them apart.
  bool is_fine() const { return style_.scale > 1 && style_.colour && style_.unicode; }

  // Position and size round separately, so that a moving thing keeps its shape.
  Point to_dots(Point at) const { return {round_div(at.x, unit_), round_div(at.y, unit_)}; }
  Size to_dots(Size size) const {
    return {std::max(1, round_div(size.width, unit_)), std::max(1, round_div(size.height, unit_))};
  }
  Point dot_under(Point at) const { return {floor_div(at.x, unit_), floor_div(at.y, unit_)}; }

  bool shows_row(i32 row) const {
    return row >= 0 && row < size_.height && (row < style_.scale) == in_status_line_;
  }

  // Whether the cell may be drawn on. Notes where the avatar and the goal are.
  bool touch(Point cell) {
    if (!size_.contains(cell) || !shows_row(cell.y)) return false;
    if (role_ == Role::avatar) avatar_ = cell;
    if (role_ == Role::goal) goal_ = cell;
    if (role_ == Role::ghost) shade(cell);
    return role_ != Role::ghost;
  }

  // A ghost has a glyph of its own, and hides nothing.
  void shade(Point cell) {
    Glyph& glyph = glyphs_[size_.index(cell)];
    const bool taken = dot({cell.x, cell.y * 2}).solid || dot({cell.x, cell.y * 2 + 1}).solid;
    const bool is_floor = std::u32string_view(U" .·").find(glyph.character) != std::u32string_view::npos;
    if (!taken && (glyph.character == 0 || is_floor)) glyph = {style_.unicode ? U'░' : U':', colour::silver};
  }

  Dot& dot(Point at) { return dots_[size_.index(at)]; }

  void plot(Point at, Colour colour, char32_t ascii = 0) {
    const Point cell{at.x, floor_div(at.y, 2)};
    if (!touch(cell)) return;
    dot(at) = {colour, role_ != Role::backdrop && colour != list_.background, ascii};
    glyphs_[size_.index(cell)] = {};
  }

  static char32_t ascii_dot(const Sprite& sprite) { return sprite.ascii.empty() ? 0 : sprite.ascii.front(); }

  void paint_shrunk(const shape::Stamp& stamp) {
    const Art& art = stamp.sprite->art;
    const Point corner = to_dots(stamp.corner);
    const Size size = to_dots(art.size_in(stamp.pose));
    bool shown = false;
    for (const Point offset : cells_of(size)) {
      const auto colour = shrunk_pixel(art, stamp.pose, offset * unit_, unit_);
      if (colour) plot(corner + offset, *colour, ascii_dot(*stamp.sprite));
      shown = shown || colour.has_value();
    }
    if (shown) return;
    // Art too thin to fill a dot still gets one.
    for (const Point at : cells_of(art.size_in(stamp.pose))) {
      if (const auto colour = art.pixel(at, stamp.pose)) {
        return plot(corner + dot_under(at), *colour, ascii_dot(*stamp.sprite));
      }
    }
  }

  void paint_dots(const shape::Stamp& stamp) {
    const Art& dots = stamp.sprite->dots;
    const Size art = stamp.sprite->art.size_in(stamp.pose);
    const Size size = dots.size_in(stamp.pose);
    const Point margin{(art.width - size.width * dot_units) / 2, (art.height - size.height * dot_units) / 2};
    const Point corner = to_dots(stamp.corner + margin);
    for (const Point offset : cells_of({size.width * style_.scale, size.height * style_.scale})) {
      const auto colour = dots.pixel({offset.x / style_.scale, offset.y / style_.scale}, stamp.pose);
      if (colour) plot(corner + offset, *colour, ascii_dot(*stamp.sprite));
    }
  }

  void paint_glyphs(const shape::Stamp& stamp) {
    const Sprite& sprite = *stamp.sprite;
    std::u32string_view lines = style_.unicode || sprite.ascii.empty() ? sprite.glyphs : sprite.ascii;
    const Size art = sprite.art.size_in(stamp.pose);
    const i32 columns = std::max(1, round_div(art.width, dot_units));
    const i32 rows = 1 + static_cast<i32>(std::ranges::count(lines, U'\n'));
    const Point margin{(art.width - columns * dot_units) / 2, (art.height - rows * tile) / 2};
    const Point corner{round_div(stamp.corner.x + margin.x, unit_),
                       round_div(stamp.corner.y + margin.y, unit_ * 2)};

    for (i32 row = 0; row < rows; ++row) {
      const std::u32string_view line = lines.substr(0, lines.find(U'\n'));
      lines.remove_prefix(std::min(line.size() + 1, lines.size()));
      const i32 frames = std::max(1, (count_of(line) + 1) / (columns + 1));
      const std::u32string_view frame = line.substr(wrap(stamp.pose.frame, frames) * (columns + 1), columns);
      for (const Point offset : cells_of({count_of(frame) * style_.scale, style_.scale})) {
        put_glyph(corner + offset + Point{0, row * style_.scale}, frame[offset.x / style_.scale], stamp);
      }
    }
  }

  void put_glyph(Point cell, char32_t character, const shape::Stamp& stamp) {
    const Sprite& sprite = *stamp.sprite;
    if ((character == U' ' && !sprite.paper) || !touch(cell)) return;
    if (sprite.paper) dot({cell.x, cell.y * 2}) = dot({cell.x, cell.y * 2 + 1}) = {*sprite.paper};
    if (!style_.unicode && character > 0x7E) character = U'#';
    glyphs_[size_.index(cell)] = {character, sprite.ink.value_or(stamp.pose.tint)};
  }

  Cell cell_at(Point at) {
    const Dot top = dot({at.x, at.y * 2});
    const Dot bottom = dot({at.x, at.y * 2 + 1});
    const Colour behind = behind_dots(top, bottom);
    if (const Glyph glyph = glyphs_[size_.index(at)]; glyph.character != 0) {
      return {glyph.character, glyph.ink, behind};
    }
    if (!style_.unicode) return ascii_cell(top, bottom, behind);
    if (top.solid && bottom.solid && (top.colour == bottom.colour || !style_.colour)) {
      return {U'█', top.colour, behind};
    }
    if (bottom.solid && !top.solid) return {U'▄', bottom.colour, top.colour};
    if (top.solid || (top.colour != bottom.colour && style_.colour)) return {U'▀', top.colour, bottom.colour};
    return {U' ', behind, behind};
  }

  Colour behind_dots(Dot top, Dot bottom) const {
    if (!top.solid) return top.colour;
    return bottom.solid ? list_.background : bottom.colour;
  }

  static Cell ascii_cell(Dot top, Dot bottom, Colour behind) {
    const Dot shown = top.solid ? top : bottom;
    if (!shown.solid) return {U' ', behind, behind};
    if (shown.ascii != 0) return {shown.ascii, shown.colour, behind};
    if (top.solid && bottom.solid) return {U'#', shown.colour, behind};
    return {top.solid ? U'"' : U'o', shown.colour, behind};
  }

  // Keeps the status line, and of the other rows those around the avatar.
  void scroll(CellPicture& picture) const {
    const i32 top = style_.scale;
    const i32 rows = style_.most_rows;
    const i32 hidden = std::clamp(avatar_.value_or(Point{}).y - (top + rows) / 2, 0, size_.height - rows);
    const auto first = picture.cells.begin() + top * size_.width;
    picture.cells.erase(first, first + hidden * size_.width);
    picture.size.height = rows;
    picture.cells.resize(picture.size.area());

    const auto is_visible = [&](i32 row) { return row - hidden >= top && row - hidden < rows; };
    std::erase_if(picture.labels,
                  [&](const Label& label) { return label.at.y >= top && !is_visible(label.at.y); });
    for (Label& label : picture.labels) label.at.y -= label.at.y >= top ? hidden : 0;

    if (!goal_ || is_visible(goal_->y)) return;
    const bool above = goal_->y - hidden < top;
    const std::u32string_view arrows = style_.unicode ? U"↑↓" : U"^v";
    picture.cells[picture.size.index({goal_->x, above ? top : rows - 1})] = {
        arrows[above ? 0 : 1], colour::yellow, list_.background};
  }

  const DrawList& list_;
  CellStyle style_;
  i32 unit_;  // screen units a dot
  Size size_;
  std::vector<Dot> dots_;
  std::vector<Glyph> glyphs_;
  std::vector<Label> labels_;
  std::optional<Point> avatar_;
  std::optional<Point> goal_;
  Role role_ = Role::scene;
  bool in_status_line_ = false;
};

}  // namespace

CellPicture rasterise(const DrawList& list, const CellStyle& style) {
  CellPainter painter(list, style);
  for (const Command& command : list.commands) painter.paint(command);
  return std::move(painter).finish();
}

}  // namespace tickade
