#include "engine/draw/scenery.hpp"

namespace tickade {

void Scenery::keep(const DrawList& list, Key key, std::span<const u8> picture) {
  picture_.assign(picture.begin(), picture.end());
  key_.assign(key.begin(), key.end());
  palette_ = list.palette;
  background_ = list.background;
}

void Scenery::forget() {
  picture_.clear();
  key_.clear();
}

}  // namespace tickade
