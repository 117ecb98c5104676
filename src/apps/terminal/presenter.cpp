#include "apps/terminal/presenter.hpp"

namespace tickade::terminal {

void Presenter::start_afresh(Size area) {
  area_ = area;
  differ_ = Differ(abilities_.depth);
  shown_.reset();
}

std::string Presenter::present(const View& view) {
  Scene scene = Scene::of(view, area_, abilities_);
  // Most ticks move nothing by a whole cell.
  if (scene == shown_) return "";
  shown_ = std::move(scene);
  return differ_.update(shown_->draw(area_, abilities_));
}

}  // namespace tickade::terminal
