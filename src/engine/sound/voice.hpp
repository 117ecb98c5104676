// The synthesiser: one tone, sample by sample, in integers so that every target makes the same ones.
#pragma once

#include "engine/base/rng.hpp"

namespace tickade {

inline constexpr i32 sample_rate = 44100;

constexpr i32 samples_in(i32 ms) { return static_cast<i32>(i64{ms} * sample_rate / 1000); }

namespace sound {

enum class Wave : u8 { square, pulse, triangle, noise };

// How the loudness goes between the attack and the release.
enum class Shape : u8 { struck, held };

struct Tone {
  Wave wave = Wave::square;
  u8 pitch = 0;  // in semitones: 60 is C4, and 69 is A4 at 440 Hz. For noise, how bright it is
  i8 glide = 0;  // semitones that it moves by its end
  u8 level = 0;  // in hundredths of full scale; 0 is no tone at all
  u16 ms = 0;
  u16 delay_ms = 0;
  Shape shape = Shape::struck;

  friend constexpr bool operator==(const Tone&, const Tone&) = default;
};

class Voice {
 public:
  explicit Voice(const Tone& tone);

  bool done() const { return age_ >= end_; }
  // Ends it early, without a click.
  void release();
  // The next sample; full scale is 32768.
  i32 next();

 private:
  i32 oscillate();
  i32 loudness() const;

  Tone tone_;
  i32 age_;  // in samples; below 0 during the delay
  i32 length_;
  i32 end_;
  u32 phase_ = 0;  // a whole cycle is 2^32
  u32 stride_ = 0;
  Rng hiss_;
  i32 noise_ = 0;
  i32 filtered_ = 0;
};

}  // namespace sound
}  // namespace tickade
