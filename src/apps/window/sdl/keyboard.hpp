// SDL's keys as the client's: by their place on the keyboard, and as text while a page has a field.
#pragma once

#include <optional>
#include <string>

#include <SDL.h>

#include "client/input/key.hpp"

namespace tickade::window {

class Keyboard {
 public:
  // Input methods are off otherwise, so that they cannot swallow the controls.
  void set_typing(bool typing);
  // For an event of any kind.
  std::optional<Key> key_of(const SDL_Event& event);
  // What an input method has not yet settled.
  const std::string& composing() const { return composing_; }

 private:
  std::optional<Key> key_down(const SDL_KeyboardEvent& event) const;
  void compose(std::string text, u32 time);

  bool typing_ = false;
  std::string composing_;
  std::optional<u32> settled_at_;  // in SDL's milliseconds
};

}  // namespace tickade::window
