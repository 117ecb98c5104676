// From presses and releases at any time to one mask a tick, losing none and keeping their order.
#pragma once

#include <vector>

#include "engine/game/info.hpp"

namespace tickade {

class ButtonFeed {
 public:
  explicit ButtonFeed(Controls controls) : controls_(controls) {}

  void press(Mask button);
  void release(Mask buttons);
  // A press whose release will never be reported. `button::none` stands for any other key.
  void tap(Mask buttons);
  // Forgets what is waiting, and leaves down only what is being held.
  void settle();

  Mask next_tick();

 private:
  struct Change {
    Mask button = button::none;
    bool down = false;
    bool waited = false;  // through a tick
  };

  bool is_backlog(Mask button) const;

  Controls controls_;
  std::vector<Change> changes_;
  Mask mask_ = button::none;     // as the game last saw it
  Mask wanted_ = button::none;   // once all the changes are through
  Mask latched_ = button::none;  // kept down for want of a release
};

}  // namespace tickade
