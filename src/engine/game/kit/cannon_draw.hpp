// Drawing for games of shooting upwards, whose things are placed by their centres.
#pragma once

#include "engine/game/kit/angles.hpp"
#include "engine/game/kit/cannon.hpp"
#include "engine/game/kit/status_line.hpp"

namespace tickade {

inline void draw_around(Canvas canvas, const Sprite& sprite, FixedPoint centre, Pose pose = {}) {
  const Size size = sprite.art.size_in(pose);
  canvas.sprite(sprite, round(centre) - Point{size.width / 2, size.height / 2}, pose);
}

// A fireball that shrinks as its shards fly apart.
inline void draw_wreckage(Canvas canvas, const Reserve& reserve, FixedPoint at) {
  const i32 age = Reserve::wreck_ticks - reserve.wrecked;
  canvas.as(Role::avatar).disc(round(at), 6 - age / 18, colour::red);
  canvas.as(Role::decor).disc(round(at), 3 - age / 30, colour::yellow);
  for (i32 degrees = -75; degrees <= 75; degrees += 30) {
    const Point shard = round(at + towards(degrees) * (9 + age / 5));
    canvas.fill({shard.x, shard.y, 2, 2}, colour::orange.darker(age / 30));
  }
}

inline void draw_wave_status(Canvas canvas, const Referee& play, i32 wave, const Reserve& reserve) {
  status::score(canvas, play.score());
  status::level(canvas, wave);
  status::lives(canvas, reserve.lives);
}

}  // namespace tickade
