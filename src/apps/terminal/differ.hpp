// The bytes that turn what a terminal shows into what it should show.
#pragma once

#include "apps/terminal/abilities.hpp"
#include "apps/typeset/cell_buffer.hpp"

namespace tickade::terminal {

class Differ {
 public:
  explicit Differ(Depth depth) : depth_(depth) {}

  // Empty if nothing has changed. At first, and after a change of size, it draws everything.
  std::string update(typeset::CellBuffer wanted);

 private:
  // The terminal's own state, so that nothing is sent twice.
  struct Pen {
    std::string ink;
    std::string paper;
    bool bold = false;
    bool reverse = false;
    std::optional<Point> at;
  };

  void update_row(i32 y, const typeset::CellBuffer& wanted, bool whole);
  void send(Point at, const typeset::CellBuffer::Spot& spot);
  void move_to(Point at);
  void take_style(const typeset::CellBuffer::Spot& spot);

  Depth depth_;
  typeset::CellBuffer shown_;
  Pen pen_;
  std::string bytes_;
};

}  // namespace tickade::terminal
