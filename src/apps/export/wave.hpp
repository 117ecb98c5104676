// A replay's sound as a .wav file: 16 bits, one channel. An hour is 318 MB, so it comes in pieces.
#pragma once

#include <string>

#include "apps/export/soundtrack.hpp"

namespace tickade::exporter {

class WaveFile {
 public:
  WaveFile(Soundtrack soundtrack, i32 from, i32 to);

  i32 pieces() const { return 1 + ceil_div(ticks_left_, piece_ticks); }
  // Good until the next call, and empty at the end.
  std::string_view next_piece();

 private:
  static constexpr i32 piece_ticks = 60;

  void add_header();
  void add_number(u32 number, i32 bytes);

  Soundtrack soundtrack_;
  i32 ticks_left_;
  bool started_ = false;
  std::string piece_;
};

}  // namespace tickade::exporter
