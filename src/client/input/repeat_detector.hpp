// Tells a held key's auto-repeats from separate presses, for a terminal that sends the same bytes for both.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/base/micros.hpp"

namespace tickade {

// Repeats come faster than a finger can tap, except the first. That one comes after a delay that could as
// well be a second press, and only the next repeat, or silence, shows which it was.
class RepeatDetector {
 public:
  enum class Verdict : u8 { press, unsure, repeat };

  void advance(Micros elapsed) { silence_ += elapsed; }
  Verdict judge(std::string_view code);

  Verdict last_verdict() const { return verdict_; }
  // Since the last key.
  Micros silence() const { return silence_; }
  // If the last key were still down, it would have repeated by now.
  bool is_overdue() const;

 private:
  Verdict verdict_on_same_key() const;

  std::string code_;
  Verdict verdict_ = Verdict::press;
  Micros silence_ = 0;
  Micros gap_ = 0;  // before the last key
  i32 repeats_ = 0;
  std::optional<Micros> likely_delay_;  // before what may be a first repeat
  std::optional<Micros> known_delay_;   // the terminal's, once a long hold has shown it
};

}  // namespace tickade
