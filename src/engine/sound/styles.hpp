// The words that a song file chooses from. In each table the first is the usual one.
#pragma once

#include <array>
#include <initializer_list>

#include "engine/sound/song.hpp"

namespace tickade::sound {

consteval Notes notes(std::initializer_list<i32> semitones) {
  i32 set = 0;
  for (const i32 above_root : semitones) set |= 1 << above_root;
  return static_cast<Notes>(set);
}

inline constexpr Notes major = notes({0, 2, 4, 5, 7, 9, 11});
inline constexpr Notes minor = notes({0, 2, 3, 5, 7, 8, 10});
inline constexpr Notes dorian = notes({0, 2, 3, 5, 7, 9, 10});
inline constexpr Notes phrygian = notes({0, 1, 3, 5, 7, 8, 10});
inline constexpr Notes lydian = notes({0, 2, 4, 6, 7, 9, 11});
inline constexpr Notes mixolydian = notes({0, 2, 4, 5, 7, 9, 10});
inline constexpr Notes harmonic_minor = notes({0, 2, 3, 5, 7, 8, 11});

inline constexpr auto scales = std::to_array<Scale>({
    {"major", major, major},
    {"minor", minor, minor},
    {"dorian", dorian, dorian},
    {"phrygian", phrygian, phrygian},
    {"lydian", lydian, lydian},
    {"mixolydian", mixolydian, mixolydian},
    {"harmonic-minor", harmonic_minor, harmonic_minor},
    {"pentatonic", major, notes({0, 2, 4, 7, 9})},
    {"minor-pentatonic", minor, notes({0, 3, 5, 7, 10})},
    {"hirajoshi", minor, notes({0, 2, 3, 7, 8})},
});

struct Style {
  std::string_view name;
  std::string_view pattern;
};

// clang-format off
// Rhythms of half a bar, which the composer picks from.
inline constexpr auto lead_styles = std::to_array<Style>({
    {"steady", "x---x-x-" "x-x-x---" "x-----x-" "x-x-x-x-" "x--x--x-" "x---x---"},
    {"calm", "x-------" "x---x---" "x-----x-" "x---x-x-" "x-----.."},
    {"busy", "x-xxx-x-" "x-x-x-xx" "xxx-x-x-" "x--x--x-" "x-x-x-x-" "x-xx-xx-"},
    {"jumpy", "x.x...x." "x..x..x." "x.x.x---" "x...x.x." "x-.xx.x."},
});

// clang-format on

// '1', '3' and '5' are the notes of the chord, and '8' is the first an octave up.
inline constexpr auto harmony_styles = std::to_array<Style>({
    {"arpeggio", "1-3-5-8-5-3-5-3-"},
    {"ripple", "1358135813581358"},
    {"offbeat", "..3...5...3...5."},
    {"held", "3-------5-------"},
});

inline constexpr auto bass_styles = std::to_array<Style>({
    {"roots", "1--.1--.1--.5--."},
    {"held", "1---------------"},
    {"walking", "1---3---5---3---"},
    {"octaves", "1-8-1-8-1-8-1-8-"},
    {"driving", "1-1-1-1-1-1-5-1-"},
    {"funky", "1--1..8.1-.1..5-"},
});

// 'k' is the kick drum, 's' the snare and 'h' the hi-hat.
inline constexpr auto drum_styles = std::to_array<Style>({
    {"soft", "k...h...h...h..."},
    {"rock", "k.h.s.h.k.k.s.h."},
    {"dance", "k.h.k.h.k.h.k.hh"},
    {"march", "k...s.ssk...s.s."},
    {"break", "k.hks.h.hkk.s.hs"},
    {"heartbeat", "k..k............"},
});

}  // namespace tickade::sound
