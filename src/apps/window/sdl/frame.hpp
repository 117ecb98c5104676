// SDL and its one window.
#pragma once

#include <string>

#include <SDL.h>

#include "apps/window/sdl/owned.hpp"
#include "engine/base/geometry.hpp"

namespace tickade::window {

class Frame {
 public:
  // As near to this many points as the display allows. Throws Unavailable if there is no display.
  explicit Frame(Size points);

  SDL_Window& window() const { return *window_; }
  // In the units of the mouse, which on some displays are several pixels each.
  Size size() const;
  bool is_hidden() const;
  void set_title(const std::string& title) const;
  void toggle_full_screen() const;

 private:
  struct Library {
    Library();
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { SDL_Quit(); }
  };

  Library library_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
};

}  // namespace tickade::window
