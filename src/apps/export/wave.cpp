#include "apps/export/wave.hpp"

#include <utility>

namespace tickade::exporter {

WaveFile::WaveFile(Soundtrack soundtrack, i32 from, i32 to)
    : soundtrack_(std::move(soundtrack)), ticks_left_(to - from) {
  // Played and dropped, so that an excerpt is exactly that part of the whole.
  for (i32 tick = 0; tick < from; ++tick) soundtrack_.next_tick();
}

std::string_view WaveFile::next_piece() {
  piece_.clear();
  if (!std::exchange(started_, true)) {
    add_header();
    return piece_;
  }
  for (i32 tick = 0; tick < piece_ticks && ticks_left_ > 0; ++tick, --ticks_left_) {
    for (const i16 sample : soundtrack_.next_tick()) add_number(static_cast<u16>(sample), 2);
  }
  return piece_;
}

void WaveFile::add_header() {
  constexpr u32 sample_bytes = 2;
  const u32 data_bytes = ticks_left_ * soundtrack_.tick_samples() * sample_bytes;
  piece_ += "RIFF";
  add_number(36 + data_bytes, 4);  // all that follows
  piece_ += "WAVEfmt ";
  add_number(16, 4);  // the length of the format
  add_number(1, 2);   // PCM
  add_number(1, 2);   // channels
  add_number(sample_rate, 4);
  add_number(sample_rate * sample_bytes, 4);
  add_number(sample_bytes, 2);
  add_number(8 * sample_bytes, 2);
  piece_ += "data";
  add_number(data_bytes, 4);
}

void WaveFile::add_number(u32 number, i32 bytes) {
  for (i32 at = 0; at < bytes; ++at) piece_ += static_cast<char>(number >> (8 * at));
}

}  // namespace tickade::exporter
