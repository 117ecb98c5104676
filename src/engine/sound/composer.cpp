#include "engine/sound/composer.hpp"

#include <algorithm>
#include <array>

namespace tickade::sound {
namespace {

constexpr i32 beat_steps = 4;
constexpr i32 half_bar = bar_steps / 2;

// The melody stays between these, in semitones from the root.
constexpr i32 melody_floor = -3;
constexpr i32 melody_ceiling = 17;
constexpr i32 lowest_bass = 36;  // small speakers have nothing below C2

// Levels for a square wave. The others need less or more to sound as loud.
constexpr i32 lead_level = 15;
constexpr i32 harmony_level = 6;
constexpr i32 bass_level = 12;

constexpr Tone kick{Wave::triangle, 55, -26, 42, 110};
constexpr Tone snare{Wave::noise, 88, -6, 22, 110};
constexpr Tone hi_hat{Wave::noise, 104, 0, 8, 35};

// From here on a note is counted in semitones from the song's root.
using Chord = std::array<i32, 3>;

bool holds(Notes notes, i32 note) { return (notes >> wrap(note, 12) & 1) != 0; }

// The first of `notes` after `note`, going up (1) or down (-1).
i32 next_in(Notes notes, i32 note, i32 way) {
  note += way;
  while (!holds(notes, note)) note += way;
  return note;
}

i32 nearest_in(Notes notes, i32 note, i32 preferred_way) {
  for (i32 distance = 0;; ++distance) {
    if (holds(notes, note + distance * preferred_way)) return note + distance * preferred_way;
    if (holds(notes, note - distance * preferred_way)) return note - distance * preferred_way;
  }
}

Chord chord_on(Notes scale, i32 degree) {
  const auto up = [&](i32 note, i32 degrees) {
    for (; degrees > 0; --degrees) note = next_in(scale, note, 1);
    return note;
  };
  const i32 base = up(0, degree);
  return {base, up(base, 2), up(base, 4)};
}

Notes notes_of(const Chord& chord) {
  return static_cast<Notes>(1 << chord[0] % 12 | 1 << chord[1] % 12 | 1 << chord[2] % 12);
}

// The steps of the note that starts at `at`, or 0 if none does.
i32 length_at(std::string_view pattern, i32 at) {
  if (pattern.empty() || pattern[at] == '-' || pattern[at] == '.') return 0;
  i32 end = at + 1;
  while (end < count_of(pattern) && pattern[end] == '-') ++end;
  return end - at;
}

class Composer {
 public:
  explicit Composer(const Song& song) : song_(song), score_{song.tempo, song.swing} {}

  Score compose(Rng dice) && {
    if (!song_.tune.empty()) {
      write_tune();
    } else {
      for (const char letter : song_.structure) write_section(letter - 'a', dice.derive(letter));
    }
    return std::move(score_);
  }

 private:
  Chord chord_at(i32 place) const {
    return chord_on(song_.scale.chords, song_.progression[place % count_of(song_.progression)]);
  }

  void write_tune() {
    i32 at = 0;
    for (const TuneNote& note : song_.tune) {
      while (count_of(score_.steps) < at + note.steps) add_bar(chord_at(count_of(score_.steps) / bar_steps));
      if (note.pitch != 0 && !song_.lead.pattern.empty()) {
        score_.steps[at].lead = tone(song_.lead, note.pitch, lead_level, at, note.steps);
      }
      at += note.steps;
    }
  }

  // Bars go: a motif, an answer, the motif again over its own chord, a close. For contrast, every other
  // section starts higher and half-way through the progression.
  void write_section(i32 section, Rng dice) {
    const bool contrast = section % 2 == 1;
    note_ = contrast ? 12 : 4;
    for (i32 bar = 0; bar < song_.bars; ++bar) {
      const Chord chord = chord_at(bar + (contrast ? count_of(song_.progression) / 2 : 0));
      const i32 start = add_bar(chord);
      if (song_.lead.pattern.empty()) continue;
      const bool closes = bar % 4 == 3 || bar == song_.bars - 1;
      write_melody(start, chord, dice.derive(bar % 2 == 0 ? 0 : bar), closes);
    }
  }

  void write_melody(i32 start, const Chord& chord, Rng dice, bool closes) {
    way_ = dice.one_in(2) ? 1 : -1;
    for (i32 half = 0; half < bar_steps; half += half_bar) {
      const i32 choice = dice.below(count_of(song_.lead.pattern) / half_bar);
      const std::string_view rhythm =
          closes && half > 0 ? "x-----.." : song_.lead.pattern.substr(choice * half_bar, half_bar);
      for (i32 at = 0; at < half_bar; ++at) {
        const i32 steps = length_at(rhythm, at);
        if (steps == 0) continue;
        move_on(chord, at == 0 || steps >= beat_steps, dice);
        const i32 step = start + half + at;
        score_.steps[step].lead = tone(song_.lead, song_.root + note_, lead_level, step, steps);
      }
    }
  }

  // What the ear dwells on belongs to the chord. The rest passes along the scale, with a leap at times.
  void move_on(const Chord& chord, bool dwells, Rng& dice) {
    if (dice.one_in(4)) way_ = -way_;
    if (note_ >= melody_ceiling - 3) way_ = -1;
    if (note_ <= melody_floor + 3) way_ = 1;
    const Notes safe = notes_of(chord) & song_.scale.melody;
    note_ = next_in(dice.one_in(5) ? safe : song_.scale.melody, note_, way_);
    if (dwells) note_ = nearest_in(safe, note_, way_);
  }

  // Adds a bar of backing, and gives its first step.
  i32 add_bar(const Chord& chord) {
    const i32 start = count_of(score_.steps);
    const i32 bass = lowest_bass + wrap(song_.root + chord[0] - lowest_bass, 12);
    const i32 harmony = song_.root - 12 + chord[0];
    for (i32 at = 0; at < bar_steps; ++at) {
      score_.steps.push_back({.harmony = backing(song_.harmony, chord, harmony, harmony_level, start + at),
                              .bass = backing(song_.bass, chord, bass, bass_level, start + at),
                              .drum = drum_at(at)});
    }
    return start;
  }

  // `pitch` is that of the chord's first note.
  Tone backing(const Part& part, const Chord& chord, i32 pitch, i32 level, i32 step) const {
    const i32 steps = length_at(part.pattern, step % bar_steps);
    if (steps == 0) return {};
    const char figure = part.pattern[step % bar_steps];
    return tone(part, pitch + (figure == '8' ? 12 : chord[(figure - '1') / 2] - chord[0]), level, step,
                steps);
  }

  Tone drum_at(i32 at) const {
    if (length_at(song_.drums.pattern, at) == 0) return {};
    if (song_.drums.pattern[at] == 'k') return kick;
    return song_.drums.pattern[at] == 's' ? snare : hi_hat;
  }

  Tone tone(const Part& part, i32 pitch, i32 level, i32 step, i32 steps) const {
    // Timed within its own bar, so that rounding cannot make one bar differ from its repeat.
    const i32 at = step % bar_steps;
    const i64 ms = (score_.time_of(at + steps) - score_.time_of(at)) * 1000 / sample_rate;
    return {.wave = part.wave,
            .pitch = static_cast<u8>(pitch),
            .level = static_cast<u8>(part.wave == Wave::triangle ? level * 2 : level),
            .ms = static_cast<u16>(ms - std::min<i64>(ms / 8, 40)),  // the gap parts two notes of one pitch
            .shape = Shape::held};
  }

  const Song& song_;
  Score score_;
  i32 note_ = 0;  // the melody's latest
  i32 way_ = 1;   // up, or -1 for down
};

}  // namespace

i64 Score::time_of(i64 step) const {
  const i64 within_beat = step % beat_steps;
  const i64 hundredths = 100 * step + swing * std::min(within_beat, beat_steps - within_beat);
  return hundredths * 60 * sample_rate / (100 * beat_steps * tempo);
}

Score compose(const Song& song, u32 seed) { return Composer(song).compose(Rng(seed)); }

}  // namespace tickade::sound
