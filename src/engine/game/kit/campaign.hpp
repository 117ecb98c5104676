// Stages that drive a game, with a clock for each try and one extra life to win.
#pragma once

#include "engine/game/kit/stages.hpp"

namespace tickade {

struct Campaign : Stages {
  i32 extra_life_score = 0;  // 0 once it has been won
  i32 clock = 0;             // ticks of this try

  i32 stage() const { return number; }
  // Whether scenery is lit up, as it is by turns once the stage is cleared.
  bool glowing() const { return phase == Phase::cleared && pause / 15 % 2 == 1; }
  // The way to draw a hero who spins when beaten.
  Direction spun(Direction facing) const { return dying() ? directions[pause / 6 % 4] : facing; }

  // The game has `lay_stage(play)`, `take_places(play)` for each try, and `run(play)` for each tick of one.
  void start(auto& game, auto& play) {
    play.script_for_level(number);
    game.lay_stage(play);
    game.take_places(play);
  }

  void update(auto& game, auto& play) {
    const Cue cue = next();
    clock = cue == Cue::play ? clock + 1 : 0;
    if (cue == Cue::play) game.run(play);
    if (cue == Cue::retry) game.take_places(play);
    if (cue == Cue::advance) start(game, play);
  }

  void clear(Referee& play, Point at, i32 points = 0) {
    Stages::clear(play, at, points);
    if (phase != Phase::cleared || extra_life_score == 0 || play.score() < extra_life_score) return;
    extra_life_score = 0;
    ++lives;
    play.note(EventKind::power, at);
  }

  // The moments, and a ring that closes on the hero before a try.
  void draw_around(Canvas canvas, Point hero) const {
    if (phase == Phase::ready) canvas.as(Role::decor).ring(hero, 7 + pause / 4, colour::yellow);
    draw_moment(canvas, hero);
  }

  void draw(Canvas canvas, const Referee& play, Point hero) const {
    draw_around(canvas, hero);
    draw_status(canvas, play);
  }
};

}  // namespace tickade
