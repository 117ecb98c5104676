// A song file: the recipe from which the composer works. docs/sound.md describes it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/base/result.hpp"
#include "engine/sound/voice.hpp"

namespace tickade::sound {

// Time is counted in steps, which are sixteenth notes.
inline constexpr i32 bar_steps = 16;
inline constexpr i32 most_bars = 256;

// A set of the twelve notes: bit n is n semitones above the root.
using Notes = u16;

struct Scale {
  std::string_view name;
  Notes chords;  // the seven notes that chords are built from
  Notes melody;  // those of them that the melody uses
};

struct Part {
  Wave wave = Wave::square;
  // A character for each step, of one bar or of choices of half bars; empty for a part that is silent.
  // '-' holds the note before and '.' rests. Any other starts a note.
  std::string_view pattern;
};

struct TuneNote {
  i32 pitch = 0;  // 0 for a rest
  i32 steps = 0;
};

struct Song {
  i32 tempo = 120;  // beats a minute, four to a bar
  i32 swing = 0;    // how much longer the first half of a beat is, in hundredths
  i32 root = 60;
  Scale scale;
  std::vector<i32> progression;  // degrees of the scale, from 0; one a bar
  i32 bars = 4;                  // in a section
  std::string structure;         // a letter a section, from 'a'
  Part lead;
  Part harmony;
  Part bass;
  Part drums;
  std::vector<TuneNote> tune;  // if any, in place of a composed melody
};

// From the bytes of a file, however it was saved.
Result<Song> parse_song(std::string_view bytes);

}  // namespace tickade::sound
