// From the client's views to a terminal's bytes, with no I/O.
#pragma once

#include "apps/terminal/differ.hpp"
#include "apps/terminal/scene.hpp"

namespace tickade::terminal {

class Presenter {
 public:
  explicit Presenter(Abilities abilities) : abilities_(abilities), differ_(abilities.depth) {}

  // The terminal has this size, and nothing is known of what it shows.
  void start_afresh(Size area);
  // Empty if the terminal shows it already.
  std::string present(const View& view);

 private:
  Abilities abilities_;
  Size area_;
  Differ differ_;
  std::optional<Scene> shown_;
};

}  // namespace tickade::terminal
