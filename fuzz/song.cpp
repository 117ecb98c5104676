// Every song that is accepted can be composed and played.
#include "engine/sound/mixer.hpp"
#include "fuzz.hpp"

void tickade::fuzz(std::string_view bytes) {
  const auto song = sound::parse_song(bytes);
  if (!song) return check_error(song.error());
  const i32 steps = count_of(sound::compose(*song, static_cast<u32>(bytes.size())).steps);
  require(steps > 0 && steps % sound::bar_steps == 0 && steps <= sound::most_bars * sound::bar_steps);

  Mixer mixer({});
  require(bool{mixer.play_song("fuzzed", bytes, 1)});
  std::array<i16, 256> samples;
  mixer.render(samples);
}
