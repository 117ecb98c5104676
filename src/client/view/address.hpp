// Where in the client the player is. Each part of an address is one screen above the home page.
#pragma once

#include <string>

#include "engine/base/text.hpp"

namespace tickade::address {

inline constexpr const char* home = "";
inline constexpr const char* today = "today";
inline constexpr const char* board = "board";
inline constexpr const char* week = "board/week";
inline constexpr const char* records = "board/records";
inline constexpr const char* games = "games";    // and under it, a game's id
inline constexpr const char* versus = "versus";  // likewise
inline constexpr const char* runs = "runs";      // and under it, a packed replay
inline constexpr const char* rooms = "rooms";    // and under it, a room's code
inline constexpr const char* settings = "settings";
inline constexpr const char* keys = "settings/keys";
inline constexpr const char* account = "settings/account";
inline constexpr const char* preview = "preview";

inline std::string under(std::string_view parent, std::string_view part) {
  return concat(parent, parent.empty() ? "" : "/", part);
}

}  // namespace tickade::address
