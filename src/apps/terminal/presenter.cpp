#include "apps/terminal/presenter.hpp"

namespace tickade::terminal {

void Presenter::start_afresh(Size room) {
  room_ = room;
  differ_ = Differ(abilities_.depth);
  shown_.reset();
}

std::string Presenter::present(const View& view) {
  Scene scene = Scene::of(view, room_, abilities_);
  // Most ticks move nothing by a whole cell.
  if (scene == shown_) return "";
  shown_ = std::move(scene);
  return differ_.update(shown_->draw(room_, abilities_));
}

}  // namespace tickade::terminal
