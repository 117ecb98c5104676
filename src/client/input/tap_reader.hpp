// From keys whose release is never reported to what the hand is doing: tapping, holding, or pressing two
// arrows at once.
#pragma once

#include "client/input/bindings.hpp"
#include "client/input/button_feed.hpp"
#include "client/input/repeat_detector.hpp"
#include "engine/game/game.hpp"

namespace tickade {

class TapReader {
 public:
  // With no game, A acts once a press.
  TapReader(Controls controls, const Game* game) : controls_(controls), game_(game) {}

  void tap(std::string_view code, std::optional<Action> action, ButtonFeed& feed);
  void advance(Micros elapsed, ButtonFeed& feed);
  // Lets go of a hold, and drops a press that was being kept back.
  void reset(ButtonFeed& feed);

 private:
  bool acts_once(Mask buttons);
  void hold(Mask buttons, ButtonFeed& feed);
  void end_hold(ButtonFeed& feed);

  Controls controls_;
  const Game* game_;
  std::optional<bool> holding_a_matters_;
  RepeatDetector repeats_;
  Mask last_ = button::none;      // of the last key
  Mask partner_ = button::none;   // the arrow that went down with it, which the terminal will not repeat
  Mask down_ = button::none;      // for as long as repeats come
  Mask deferred_ = button::none;  // a press, unless a repeat follows it
};

}  // namespace tickade
