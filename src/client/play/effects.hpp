// Sparks, floating scores and shake, made from a game's events. They never touch the game.
#pragma once

#include <span>
#include <vector>

#include "client/player/motion.hpp"
#include "engine/base/micros.hpp"
#include "engine/draw/canvas.hpp"
#include "engine/game/event.hpp"

namespace tickade {

class Effects {
 public:
  void note(std::span<const Event> events);
  void advance(Micros elapsed);
  // Over the game's picture.
  void draw(DrawList& list, Motion motion) const;

 private:
  // All that is drawn follows from the event, its seed and its age.
  struct Effect {
    Event event;
    u32 seed = 0;
    i32 age_ms = 0;
  };

  std::vector<Effect> effects_;
  u32 noted_ = 0;
  Micros remainder_ = 0;
};

}  // namespace tickade
