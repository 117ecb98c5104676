// What a listener would notice, as numbers.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/sound/mixer.hpp"

namespace tickade::test {

using Samples = std::vector<i16>;

inline Samples listen(Mixer& mixer, i32 ms) {
  Samples samples(samples_in(ms));
  mixer.render(samples);
  return samples;
}

inline Samples samples_of(std::string_view bytes) {
  Samples samples(bytes.size() / 2);
  std::ranges::copy(bytes.substr(0, 2 * samples.size()), reinterpret_cast<char*>(samples.data()));
  return samples;
}

inline std::span<const i16> between(const Samples& samples, i32 from_ms, i32 to_ms) {
  return std::span(samples).subspan(samples_in(from_ms), samples_in(to_ms - from_ms));
}

inline i32 peak_of(std::span<const i16> samples) {
  i32 peak = 0;
  for (const i16 sample : samples) peak = std::max(peak, abs(sample));
  return peak;
}

inline i32 steepest_of(std::span<const i16> samples) {
  i32 steepest = 0;
  for (i32 at = 1; at < count_of(samples); ++at)
    steepest = std::max(steepest, abs(samples[at] - samples[at - 1]));
  return steepest;
}

// From the first and last time that it rises through zero.
inline double hertz_of(std::span<const i16> samples) {
  std::vector<double> rises;
  for (i32 at = 1; at < count_of(samples); ++at) {
    const double before = samples[at - 1];
    if (before < 0 && samples[at] >= 0) rises.push_back(at + before / (before - samples[at]));
  }
  return rises.size() < 2 ? 0 : (count_of(rises) - 1) * sample_rate / (rises.back() - rises.front());
}

}  // namespace tickade::test
