// What happened in a tick, named by meaning. Sounds and particles are made from these, outside the rules.
#pragma once

#include <array>
#include <string_view>

#include "engine/base/geometry.hpp"

namespace tickade {

enum class EventKind : u8 {
  eat,    // took the ordinary prize
  bonus,  // took a rare one
  power,  // gained a life or an ability
  miss,   // let a prize go, or lost a life with no crash
  die,
  win,
  level,  // reached the next level
  shoot,
  hit,      // damaged something that is still there
  explode,  // destroyed it
  bounce,
  jump,
  land,
  move,  // a small deliberate step or turn
  thrust,
  clear,  // removed a line, a match or a group
  warn,   // a danger is near
};

inline constexpr auto event_names =
    std::to_array<std::string_view>({"eat", "bonus", "power", "miss", "die", "win", "level", "shoot", "hit",
                                     "explode", "bounce", "jump", "land", "move", "thrust", "clear", "warn"});

constexpr std::string_view name_of(EventKind kind) { return event_names[static_cast<i32>(kind)]; }

struct Event {
  EventKind kind = EventKind::eat;
  i32 player = 0;
  Point at;        // in the units that the game draws in, before any camera
  i32 amount = 0;  // the points that it paid

  friend constexpr bool operator==(const Event&, const Event&) = default;
};

}  // namespace tickade
