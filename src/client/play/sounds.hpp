// The effects that wait to be played, and the songs that there are.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "engine/base/files.hpp"
#include "engine/base/rng.hpp"
#include "engine/game/event.hpp"
#include "engine/sound/song_choice.hpp"

namespace tickade {

class Sounds {
 public:
  Sounds(Files content, Rng& rng);

  SongChoice any_song();

  void play(EventKind effect) { effects_.push_back(effect); }
  void play(std::span<const Event> events);
  std::vector<EventKind> take_effects() { return std::exchange(effects_, {}); }
  void drop_effects() { effects_.clear(); }

 private:
  Rng& rng_;
  std::vector<std::string_view> songs_;
  std::vector<EventKind> effects_;
};

}  // namespace tickade
