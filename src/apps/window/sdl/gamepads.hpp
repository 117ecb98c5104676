// Every gamepad and joystick as keys: by buttons, stick or hat, whenever it is plugged in.
#pragma once

#include <map>
#include <set>
#include <vector>

#include <SDL.h>

#include "apps/window/sdl/owned.hpp"
#include "client/input/key.hpp"
#include "engine/base/geometry.hpp"

namespace tickade::window {

class Gamepads {
 public:
  // For an event of any kind: the keys that it lets go, and then those that it presses.
  std::vector<Key> keys_of(const SDL_Event& event);

 private:
  struct Pad {
    Owned<SDL_Joystick, SDL_JoystickClose> joystick;
    Owned<SDL_GameController, SDL_GameControllerClose> controller;  // if SDL knows its layout
    i32 number = 0;
    std::set<i32> buttons;
    Point stick;  // each -1, 0 or 1
    i32 hat = SDL_HAT_CENTERED;
  };

  bool take(const SDL_Event& event);
  void plug_in(i32 index);
  // A known layout sends both kinds of event. Each is taken from the one kind of pad.
  Pad* find(SDL_JoystickID id, bool with_layout);
  using Held = std::set<std::pair<i32, std::string>>;  // by the pad's number
  Held codes_down() const;

  std::map<SDL_JoystickID, Pad> pads_;
  Held down_;
};

}  // namespace tickade::window
