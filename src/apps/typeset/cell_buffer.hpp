// Styled text and pictures, cell by cell. Anything drawn outside it is clipped.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "apps/typeset/text.hpp"
#include "engine/draw/cells.hpp"

namespace tickade::typeset {

struct Style {
  Rgb ink;
  Rgb paper;
  bool bold = false;
  bool marked = false;  // stands out by its colours, or where there are none, in reverse

  friend constexpr bool operator==(Style, Style) = default;
};

class CellBuffer {
 public:
  struct Spot {
    std::array<char, 29> bytes{' '};  // room for a family of four as one emoji
    u8 length = 1;
    u8 width = 1;  // 0 for the second column of a wide character
    bool disputed = false;
    Style style;

    std::string_view text() const { return {bytes.data(), length}; }
    friend bool operator==(const Spot&, const Spot&) = default;
  };

  explicit CellBuffer(Size size = {}) : size_(size), spots_(size.area()) {}

  Size size() const { return size_; }
  std::span<const Spot> row(i32 y) const { return std::span(spots_).subspan(y * size_.width, size_.width); }

  // Gives the column after the text.
  i32 write(Point at, std::string_view text, Style style);
  void draw(Point corner, const CellPicture& picture);

  // With no colour and no trailing spaces.
  std::string text() const;

  std::optional<Point> cursor;  // hidden if none

 private:
  void put(Point at, Grapheme grapheme, Style style);
  void draw_label(Box picture, const Label& label, Rgb ink);

  Size size_;
  std::vector<Spot> spots_;
};

}  // namespace tickade::typeset
