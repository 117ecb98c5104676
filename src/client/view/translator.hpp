// Words in the player's language.
#pragma once

#include "client/player/preferences.hpp"
#include "engine/game/game.hpp"
#include "engine/protocol/api.hpp"

namespace tickade {

class Translator {
 public:
  Translator(Files content, const Preferences& preferences) : phrases_(content, "text/"), preferences_(preferences) {}

  Language language() const { return preferences_.language(); }
  bool knows(std::string_view key) const { return phrases_.find(key, Language::en).has_value(); }
  std::string say(std::string_view key, Blanks blanks = {}) const;
  // The same, in fewer bytes of WebAssembly at each of its many calls.
  std::string say(const char* key) const;

  std::string title_of(const Game& game) const { return game.title(language()); }
  std::string goal_of(const Game& game) const { return game.words().say("goal", language()); }
  // "Game over", "You won" and the like; empty while the run goes on.
  std::string ending_of(const Run& run) const;
  // As the board put it, unless its code is a known one.
  std::string explain(const api::Failure& failure) const;

 private:
  Phrases phrases_;
  const Preferences& preferences_;
};

}  // namespace tickade
