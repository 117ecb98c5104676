// Lives and successive stages, with a pause before play, at a death and at a clear.
#pragma once

#include "engine/game/contract.hpp"
#include "engine/game/kit/angles.hpp"
#include "engine/game/kit/status_line.hpp"
#include "engine/game/kit/timing.hpp"

namespace tickade {

struct Stages {
  enum class Phase : i32 { ready, playing, dying, cleared };
  // What the game is to do on this tick: nothing, play, set up after a death, or set up the next stage.
  enum class Cue : u8 { wait, play, retry, advance };

  static constexpr i32 pause_ticks = 60;

  i32 number = 0;
  i32 lives = 3;
  Phase phase = Phase::ready;
  i32 pause = pause_ticks;  // ticks left

  bool playing() const { return phase == Phase::playing; }
  bool dying() const { return phase == Phase::dying; }

  // Call on every tick.
  Cue next() {
    if (playing()) return Cue::play;
    if (!runs_out(pause)) return Cue::wait;
    const Phase ended = phase;
    enter(ended == Phase::ready ? Phase::playing : Phase::ready);
    if (ended == Phase::ready) return Cue::wait;
    if (ended == Phase::dying) return Cue::retry;
    ++number;
    return Cue::advance;
  }

  // Of these two, the first call in a tick decides.
  void lose(Referee& play, Point at) {
    if (!playing()) return;
    enter(Phase::dying);
    play.note(EventKind::die, at);
    if (--lives == 0) play.end(Outcome::lost);
  }
  void clear(Referee& play, Point at, i32 points) {
    if (!playing()) return;
    enter(Phase::cleared);
    play.note(EventKind::level, at, points);
  }

  // Stars that circle the fallen, or fly out from the winner.
  void draw_moment(Canvas canvas, Point at) const {
    if (playing() || phase == Phase::ready) return;
    const i32 age = pause_ticks - pause;
    for (i32 degrees = 0; degrees < 360; degrees += dying() ? 72 : 24) {
      const Point star = at + round(towards(degrees + age * 4) * (dying() ? 11 : 10 + age));
      canvas.disc(star, 1, dying() ? colour::yellow : Colour::of(1 + degrees / 24, 5));
    }
  }

  void draw_status(Canvas canvas, const Referee& play) const {
    status::score(canvas, play.score());
    status::level(canvas, number);
    status::lives(canvas, lives);
  }

 private:
  void enter(Phase wanted) {
    phase = wanted;
    pause = pause_ticks;
  }
};

}  // namespace tickade
