#include "engine/present/poster.hpp"

namespace tickade {
namespace {

constexpr i32 poster_samples = 10;
constexpr i32 sample_seconds = 3;
constexpr i32 opening_seconds = 10;  // of a match, in which the players are still by their starts

}  // namespace

bool play_ahead(Run& run, i32 seconds) {
  Snapshot earlier;
  bool unbroken = true;
  for (i32 played = 0; played < seconds; ++played) {
    run.save(earlier);
    for (i32 tick = 0; tick < run.info().hz; ++tick) {
      run.step(run.bots());
      for (const Event& event : run.events()) {
        if (event.kind == EventKind::die || event.kind == EventKind::level) unbroken = false;
      }
    }
    if (run.over()) {
      run.restore(earlier);
      return false;
    }
  }
  return unbroken;
}

void draw_poster(Run& run, DrawList& list) {
  if (run.info().kind == Kind::versus) play_ahead(run, opening_seconds);
  run.render(list);
  std::size_t busiest = 0;
  DrawList moment;
  for (i32 sample = 0; sample < poster_samples; ++sample) {
    if (!play_ahead(run, sample_seconds)) continue;
    run.render(moment);
    if (moment.commands.size() < busiest) continue;
    busiest = moment.commands.size();
    std::swap(list, moment);
  }
}

}  // namespace tickade
