#include "client/play/sounds.hpp"

namespace tickade {

Sounds::Sounds(Files content, Rng& rng) : rng_(rng) {
  constexpr std::string_view music = "music/";
  for (const File& file : content) {
    if (file.path.starts_with(music))
      songs_.push_back(file.path.substr(0, file.path.rfind('.')).substr(music.size()));
  }
}

SongChoice Sounds::any_song() {
  if (songs_.empty()) return {};
  return {std::string(songs_[rng_.below(count_of(songs_))])};
}

void Sounds::play(std::span<const Event> events) {
  for (const Event& event : events) play(event.kind);
}

}  // namespace tickade
