// The bytes that turn what a terminal shows into what it should show.
#pragma once

#include "apps/terminal/abilities.hpp"
#include "apps/terminal/screen.hpp"

namespace tickade::terminal {

class Differ {
 public:
  explicit Differ(Depth depth) : depth_(depth) {}

  // Empty if nothing has changed. At first, and after a change of size, it draws everything.
  std::string update(Screen wanted);

 private:
  // The terminal's own state, so that nothing is sent twice.
  struct Pen {
    std::string ink;
    std::string paper;
    bool bold = false;
    bool reverse = false;
    std::optional<Point> at;
  };

  void update_row(i32 y, const Screen& wanted, bool whole);
  void send(Point at, const Screen::Spot& spot);
  void move_to(Point at);
  void take_style(const Screen::Spot& spot);

  Depth depth_;
  Screen shown_;
  Pen pen_;
  std::string bytes_;
};

}  // namespace tickade::terminal
