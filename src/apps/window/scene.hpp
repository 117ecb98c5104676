// What the window shows, as data. Lengths are in points, each of which is `zoom` pixels wide.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/geometry.hpp"
#include "engine/draw/draw_list.hpp"

namespace tickade::window {

enum class Face : u8 { small, large, arcade };  // two sizes of /efont/, and the games' own pixel font

// Every face has columns, as a terminal has: kana and kanji take two.
struct Type {
  Face face = Face::small;
  bool bold = false;
  i32 times = 1;

  constexpr Size cell() const {
    const Size plain = std::to_array<Size>({{8, 16}, {12, 24}, {6, 7}})[static_cast<i32>(face)];
    return {plain.width * times, plain.height * times};
  }
  constexpr i32 columns_in(i32 width) const { return std::max(1, width / cell().width); }
  i32 width_of(std::string_view text) const;
};

struct Patch {
  Box box;
  Rgb colour;
  i32 radius = 0;  // of its corners
};

struct Words {
  Point corner;
  std::string text;
  Type type;
  Rgb colour;
};

// What a click does.
struct Target {
  static constexpr i32 back = -1;

  Box box;
  i32 button = back;
  i32 step = 1;
};

// Things that scroll together, placed from `origin`. Patches lie under words, and later ones on top.
struct Layer {
  Box clip;
  Point origin;
  std::vector<Patch> patches;
  std::vector<Words> words;
  std::vector<Target> targets;

  // One line within the box, in the middle of its height, and cut short if it is too wide.
  void write(Box box, std::string_view text, Type type, Rgb colour, Align align = Align::left);
  // As many lines as it takes, from the top of the box. Gives their height.
  i32 wrap(Box box, std::string_view text, Type type, Rgb colour, Align align = Align::left);
};

struct Scene {
  i32 zoom = 1;
  std::optional<Box> picture;  // in pixels, so that it can be crisp at any zoom
  std::vector<Layer> layers;
  std::optional<Box> caret;  // where an input method puts its choices

  Point point_at(Point pixel) const { return {floor_div(pixel.x, zoom), floor_div(pixel.y, zoom)}; }
  std::optional<Target> target_at(Point pixel) const;
};

constexpr Box zoomed(Box box, i32 zoom) {
  return {box.x * zoom, box.y * zoom, box.width * zoom, box.height * zoom};
}

constexpr Box inset(Box box, i32 across, i32 down) {
  return {box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

}  // namespace tickade::window
