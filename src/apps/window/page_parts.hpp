// The two parts of a page, each laid out at a given width and as high as it needs.
#pragma once

#include "apps/window/scene.hpp"
#include "client/view/view.hpp"

namespace tickade::window {

struct Part {
  Layer layer;
  i32 height = 0;
  Box wanted;  // to be kept in view: the field, the player's row, or the button that has the focus
  std::optional<Box> caret;
};

// All but the buttons. `composing` is what an input method has not yet settled.
Part lay_out_text(const Page& page, std::string_view composing, i32 width);
// They close up, as far as is decent, to fit the height of the area.
Part lay_out_buttons(const Page& page, Size area);

// The width at which no cell of the table is cut.
i32 table_width(const Page& page);

}  // namespace tickade::window
