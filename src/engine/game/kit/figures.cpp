#include "engine/game/kit/figures.hpp"

namespace tickade {

void draw_centred(const Canvas& canvas, const Sprite& sprite, Point centre, Pose pose) {
  const Size size = sprite.art.size_in(pose);
  canvas.sprite(sprite, centre - Point{size.width / 2, size.height / 2}, pose);
}

void draw_standing(const Canvas& canvas, const Sprite& sprite, Point feet, Pose pose) {
  canvas.sprite(sprite, feet - Point{sprite.art.size.width / 2, sprite.art.size.height}, pose);
}

}  // namespace tickade
