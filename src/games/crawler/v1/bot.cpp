#include "games/crawler/v1/game.hpp"

namespace tickade::crawler::v1 {
namespace {

constexpr i32 ticks_per_step = 6;
constexpr i32 elbow_room = 13;

// How near something comes to `place` in the next moments.
i32 danger_of(const Bolt& threat, Point place) {
  i32 danger = 0;
  for (const i32 ticks : {3, 7, 12}) {
    const Point offset = round(threat.at + threat.velocity * ticks) - place;
    danger += std::max(0, elbow_room - std::max(abs(offset.x), abs(offset.y))) * (20 - ticks);
  }
  return danger;
}

}  // namespace

// Fires all the time, and steps to the safe cell nearest to where the lowest segment will be.
// While the crawler is far off it hunts pests.
Mask Crawler::bot(const Play& play, i32 /*player*/) const {
  if (play.ticks() % ticks_per_step != 0) return button::none;
  List<Bolt, 32> threats;
  Point wanted = centre_of(gardener_start);
  i32 best = -1000;
  for (const Segment& segment : segments) {
    const Point at = place_of(segment);
    const Bolt motion{fixed(at), fixed(segment.cell - segment.from) * speed(play.level)};
    if (segment.cell.y >= lawn_top - 2) threats.push(motion);
    const i32 x = at.x + (motion.velocity.x * (4 + (gardener.y - at.y) / tile)).round();
    const i32 worth = at.y - abs(x - gardener.x);
    if (worth <= best || at.y >= gardener.y) continue;
    best = worth;
    wanted.x = x;
  }
  for (const Pest& pest : pests) {
    threats.push(pest);
    const Point at = round(pest.at + pest.velocity * ticks_per_step);
    const bool is_prey = best < centre_of({0, lawn_top - 4}).y && at.y < gardener.y - elbow_room;
    if (is_prey && abs(at.x - gardener.x) < 5 * tile) wanted.x = at.x;
  }

  Point choice;
  i32 least_cost = 1'000'000;
  for (const Point around : cells_of({3, 3})) {
    const Point move = around - Point{1, 1};
    if (!is_walkable(goal + move) || !is_walkable(goal + Point{0, move.y})) continue;
    const Point place = centre_of(goal + move);
    i32 cost = manhattan(place, wanted);
    for (const Bolt& threat : threats) cost += danger_of(threat, place);
    if (cost >= least_cost) continue;
    least_cost = cost;
    choice = move;
  }
  return arrows_towards(choice) | button::a;
}

}  // namespace tickade::crawler::v1
