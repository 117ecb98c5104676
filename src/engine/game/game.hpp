// A game on the shelf: its facts, words and maps, and the way to start a run of it.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/base/files.hpp"
#include "engine/base/phrases.hpp"
#include "engine/game/run.hpp"

namespace tickade {

struct NamedMap {
  std::string name;
  std::string text;

  friend bool operator==(const NamedMap&, const NamedMap&) = default;
};

// With a list of masks, all that a run is.
struct Setup {
  std::string game;
  i32 rules = 1;
  u32 seed = 1;
  i32 param = 0;
  i32 players = 1;
  NamedMap map;

  friend bool operator==(const Setup&, const Setup&) = default;
};

class Game {
 public:
  using Loader = Result<std::unique_ptr<Run>> (*)(const Map&);

  Game(const Info& info, Loader loader, Files files);

  const Info& info() const { return *info_; }
  std::string_view id() const { return info_->id; }

  // `title`; `goal`, the hint on what to do; and `keys`, the hint on how, with blanks such as {left} and {a}.
  const Phrases& words() const { return words_; }
  std::string title(Language language) const { return words_.say("title", language); }

  const std::vector<NamedMap>& maps() const { return maps_; }
  const NamedMap* find_map(std::string_view name) const;

  // Today's rules on the first map, with the standard param and the fewest players.
  Setup setup(u32 seed) const;
  // Whether the rules number, param and players suit this game.
  Result<> check(const Setup& setup) const;
  // An error's line, if it has one, is in the map.
  Result<std::unique_ptr<Run>> start(const Setup& setup) const;

 private:
  const Info* info_;
  Loader loader_;
  Phrases words_;
  std::vector<NamedMap> maps_;
};

// The engine and the board know no game by name: they are handed one of these.
class Registry {
 public:
  explicit Registry(std::vector<Game> games, std::string fingerprint = {})
      : games_(std::move(games)), fingerprint_(std::move(fingerprint)) {}

  // Of the pure sources. Snapshots and hashes of states are good only between builds that share it.
  const std::string& fingerprint() const { return fingerprint_; }

  auto begin() const { return games_.begin(); }
  auto end() const { return games_.end(); }

  const Game* find(std::string_view id) const;
  // The same, or an error that suggests the nearest id.
  Result<const Game*> named(std::string_view id) const;
  Result<std::unique_ptr<Run>> start(const Setup& setup) const;

 private:
  std::vector<Game> games_;
  std::string fingerprint_;
};

}  // namespace tickade
