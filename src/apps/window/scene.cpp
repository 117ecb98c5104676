#include "apps/window/scene.hpp"

#include "apps/typeset/text.hpp"

namespace tickade::window {

i32 Type::width_of(std::string_view text) const { return typeset::width_of(text) * cell().width; }

void Layer::write(Box box, std::string_view text, Type type, Rgb colour, Align align) {
  if (text.empty()) return;
  std::string fitted = typeset::cut_to(text, type.columns_in(box.width), "...");
  const i32 x = box.x + (box.width - type.width_of(fitted)) * static_cast<i32>(align) / 2;
  words.push_back({{x, box.y + (box.height - type.cell().height) / 2}, std::move(fitted), type, colour});
}

i32 Layer::wrap(Box box, std::string_view text, Type type, Rgb colour, Align align) {
  const i32 line_height = type.cell().height + (type.face == Face::arcade ? 3 * type.times : 6);
  i32 height = 0;
  for (const std::string& line : typeset::wrap_to(text, type.columns_in(box.width))) {
    write({box.x, box.y + height, box.width, line_height}, line, type, colour, align);
    height += line_height;
  }
  return height;
}

std::optional<Target> Scene::target_at(Point pixel) const {
  const Point point = point_at(pixel);
  std::optional<Target> topmost;
  for (const Layer& layer : layers) {
    if (!layer.clip.contains(point)) continue;
    for (const Target& target : layer.targets) {
      if (target.box.moved(layer.origin).contains(point)) topmost = target;
    }
  }
  return topmost;
}

}  // namespace tickade::window
