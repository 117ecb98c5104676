#include "engine/draw/draw_list.hpp"

#include "engine/base/overloaded.hpp"

namespace tickade {

void Command::shift(Point by) {
  std::visit(
      Overloaded{[&](shape::Fill& fill) { fill.box = fill.box.moved(by); },
                 [&](shape::Line& line) {
                   line = {line.from + by, line.to + by, line.colour};
                 },
                 [&](shape::Circle& circle) { circle.centre += by; },
                 [&](shape::Text& text) { text.at += by; }, [&](auto& cornered) { cornered.corner += by; }},
      shape);
}

}  // namespace tickade
