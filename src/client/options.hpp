// What a front end tells the client as it starts.
#pragma once

#include <optional>
#include <string>
#include <variant>

#include "client/play/play_options.hpp"
#include "engine/base/phrases.hpp"

namespace tickade {

// What the client opens into. Leaving a game or the theatre that it opened into quits.
namespace opening {

struct Menus {
  std::string address;
};

struct Watch {
  ReplayPtr run;
};

}  // namespace opening

using Opening = std::variant<opening::Menus, PlayOptions, opening::Watch>;

struct ClientOptions {
  Opening opening;
  u64 entropy = 0;
  // Random text of 128 bits or more, for joining. It is apart from `entropy`, which seeds give away.
  std::string secret;
  Language locale = Language::en;    // used until the player chooses
  std::optional<Language> language;  // from the command line: wins over the player's choice
  bool muted = false;                // likewise
  bool prefers_reduced_motion = false;
  std::string suggested_name;
  std::string board_folder = "player";  // where the token and the unsent try for this board are stored
  std::string board_url;                // where others can play, if anywhere
  // With no board, the day's challenge is unranked and made from the date. Seconds since 1970, in UTC.
  std::optional<i64> boardless_clock;
};

}  // namespace tickade
