#include "engine/sound/voice.hpp"

#include <algorithm>
#include <array>

namespace tickade::sound {
namespace {

constexpr i32 full_scale = 1 << 15;
constexpr i32 attack_samples = samples_in(3);
constexpr i32 release_samples = samples_in(10);
constexpr i32 settle_samples = samples_in(120);  // for a held tone to fall to its sustain
constexpr i32 retune_samples = 16;
constexpr i32 semitone = 256;

// 2^32 x frequency / sample_rate, for C8 to C9. Each octave below is half.
constexpr auto top_octave =
    std::to_array<u32>({407681904, 431923931, 457607465, 484818220, 513647012, 544190053, 576549277,
                        610832681, 647154683, 685636503, 726406571, 769600953, 815363807});
constexpr i32 top_octave_number = 9;

u32 stride_of(i32 fine_pitch) {
  fine_pitch = std::clamp(fine_pitch, 0, 120 * semitone - 1);
  const i32 pitch = fine_pitch / semitone;
  const u32 low = top_octave[pitch % 12];
  const u32 between = (top_octave[pitch % 12 + 1] - low) / semitone * (fine_pitch % semitone);
  return (low + between) >> (top_octave_number - pitch / 12);
}

i32 triangle_at(u32 phase) { return abs(static_cast<i32>(phase >> 15) - 2 * full_scale) - full_scale; }

// High while the triangle is above `threshold`. An edge takes three samples: a sheer one would alias.
i32 pulse_at(u32 phase, u32 stride, i32 threshold) {
  const i32 half_edge = static_cast<i32>(stride >> 15) * 3 / 2 + 1;
  const i32 edged =
      std::clamp(triangle_at(phase) - threshold, -half_edge, half_edge) * full_scale / half_edge;
  return edged + threshold;  // which centres it on zero
}

}  // namespace

Voice::Voice(const Tone& tone)
    : tone_(tone), age_(-samples_in(tone.delay_ms)), length_(samples_in(tone.ms)), end_(length_) {}

void Voice::release() { end_ = age_ < 0 ? age_ : std::min(end_, age_ + release_samples); }

i32 Voice::next() {
  if (done()) return 0;
  i32 sample = 0;
  if (age_ >= 0) {
    if (age_ % retune_samples == 0) {
      stride_ =
          stride_of(tone_.pitch * semitone + static_cast<i32>(i64{age_} * tone_.glide * semitone / length_));
    }
    sample = oscillate() * loudness() / full_scale;
  }
  ++age_;
  return sample;
}

i32 Voice::oscillate() {
  const u32 before = phase_;
  phase_ += stride_;
  switch (tone_.wave) {
    case Wave::square:
      return pulse_at(phase_, stride_, 0);
    case Wave::pulse:
      return pulse_at(phase_, stride_, full_scale / 2);
    case Wave::triangle:
      return triangle_at(phase_);
    case Wave::noise:
      break;
  }
  // A new value eight times a cycle, through a low-pass filter that follows the pitch.
  if (before >> 29 != phase_ >> 29) noise_ = hiss_.between(-full_scale, full_scale);
  filtered_ += (noise_ - filtered_) * std::min(static_cast<i32>(stride_ >> 16), 4096) / 4096;
  return filtered_;
}

i32 Voice::loudness() const {
  const i32 peak = tone_.level * full_scale / 100;
  const i32 body = tone_.shape == Shape::held
                       ? peak - peak * std::min(age_, settle_samples) / (3 * settle_samples)
                       : static_cast<i32>(i64{peak} * (length_ - age_) / length_);
  return body * std::min(age_, attack_samples) / attack_samples * std::min(end_ - age_, release_samples) /
         release_samples;
}

}  // namespace tickade::sound
