// From a view to a scene that fills the window. It remembers only how far a page has been scrolled.
#pragma once

#include "apps/window/page_parts.hpp"

namespace tickade::window {

// The window, in points, that shows a game's screen at this scale with its words beside it.
Size window_for(Size screen, Fixed scale);

class Layout {
 public:
  struct Extras {
    std::string_view composing;  // by an input method, in the page's field
    std::string_view hint;       // about the window itself
  };

  Scene arrange(const View& view, Size pixels, Extras extras = {});
  // Scrolls the buttons if `point` is over them and they overflow, and otherwise the text.
  void scroll(Point point, i32 points);

 private:
  // A part of the page, in a box that may be too low for it.
  class Pane {
   public:
    void place(Scene& scene, Part part, Box box);
    bool overflows() const { return excess_ > 0; }
    bool contains(Point point) const { return box_.contains(point); }
    void scroll(i32 points) { offset_ += points; }

   private:
    Box box_;
    Box followed_;
    i32 offset_ = 0;
    i32 excess_ = 0;
  };

  void arrange_page(Scene& scene, const View& view, Size size, Extras extras);

  std::string page_name_;
  Pane text_;
  Pane buttons_;
};

}  // namespace tickade::window
