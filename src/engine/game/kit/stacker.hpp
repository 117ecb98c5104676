// One player's hands on a well: the bag of pieces, and the one that is falling.
#pragma once

#include "engine/game/kit/timing.hpp"
#include "engine/game/kit/well.hpp"

namespace tickade {

struct Stacker {
  static constexpr i32 previews = 3;
  static constexpr i32 clear_ticks = 20;
  static constexpr i32 most_reprieves = 12;    // moves that restart the lock delay, on one row
  static constexpr i32 drop_guard_ticks = 10;  // a drop meant for a piece that just locked itself is ignored

  struct Pace {
    Fixed gravity;  // rows a tick
    i32 lock_delay = 0;
  };

  // What the player asks of the piece on one tick.
  struct Orders {
    i32 sideways = 0;
    bool turn = false;
    bool lower = false;   // by a row
    bool plunge = false;  // to the bottom, where it can still be moved
    bool drop = false;    // to the bottom, where it locks
  };

  // What a tick leaves for the game to do.
  struct TickResult {
    i32 soft_rows = 0;
    i32 hard_rows = 0;
    bool landed = false;   // lock the piece, then set `clearing` or deal
    bool cleared = false;  // the full rows have gone: deal
  };

  Well well;
  Piece piece;
  Queue<i32, 2 * piece_shapes.size()> coming;

  Fixed fall;  // of the way to the next row
  i32 deepest = 0;
  i32 resting_ticks = 0;
  i32 reprieves = 0;
  i32 early_turns = 0;  // pressed while rows were clearing
  KeyRepeat<10, 2> left_key;
  KeyRepeat<10, 2> right_key;
  KeyRepeat<4, 2> down_key;

  // Ticks left.
  i32 clearing = 0;
  i32 drop_guard = 0;

  // False if the next piece has no room to enter.
  bool deal(Rng& bags);
  // Call on every tick. `origin` is the well's corner on the screen.
  TickResult steer(Referee& play, i32 player, Pace pace, Point origin);
  // The same, for a game that reads the keys in its own way.
  TickResult obey(Orders orders, Referee& play, i32 player, Pace pace, Point origin);
  Point piece_centre(Point origin) const { return origin + (piece.corner + Point{1, 1}) * tile; }

  // The stack and the piece with its shadow, which is drawn in the given role.
  void draw(Canvas canvas, Point origin, Role role, i32 lock_delay, bool topped_out) const;
  void draw_stack(Canvas canvas, Point origin, bool topped_out) const;
  // The first so many pieces to come, in a column four tiles wide and three high for each.
  void draw_coming(Canvas canvas, Point corner, i32 count) const;
  // One piece, in a box four tiles wide and two high.
  static void draw_shape(Canvas canvas, i32 shape, Point corner, bool bright);

 private:
  bool move_to(const std::optional<Piece>& moved);
  bool descend();
};

}  // namespace tickade
