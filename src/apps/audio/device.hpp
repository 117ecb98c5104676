// The system's sound output: SDL's, or none at all in a build without it.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "engine/base/ints.hpp"

namespace tickade::audio {

// Plays for as long as it lives.
class Device {
 public:
  // Fills a buffer with mono samples at sample_rate. It is called on another thread.
  using Source = std::function<void(std::span<i16>)>;

  // Null if there is no device to be had.
  static std::unique_ptr<Device> open(const Source& source);

  virtual ~Device() = default;
};

}  // namespace tickade::audio
