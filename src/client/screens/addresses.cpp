#include "client/screens/rooms/rooms.hpp"
#include "engine/replay/link.hpp"

namespace tickade {
namespace {

ScreenPtr screen_at(Arcade& arcade, std::string_view address) {
  if (address == "today") return briefing_screen(arcade);
  if (address == "games") return catalogue_screen(arcade);
  if (address == "versus") return versus_screen(arcade);
  if (address == "rooms") return friends_screen(arcade);
  if (address == "settings") return settings_screen(arcade);
  if (address == "settings/keys") return keys_screen(arcade);
  if (address == "runs") return recent_screen(arcade);
  if (address.starts_with("runs/") && address.rfind('/') == address.find('/')) {
    const std::string_view packed = address.substr(address.find('/') + 1);
    // "run" is a page that was opened from the list, and that no address brings back.
    return packed == "run" ? nullptr
                           : run_screen(arcade, unpack_replay(packed, arcade.games), std::string(address));
  }
  if (address.starts_with("games/") || address.starts_with("versus/")) {
    const Game* game = arcade.games.find(address.substr(address.find('/') + 1));
    return game ? game_screen(arcade, *game, std::string(address)) : nullptr;
  }
  if (address.starts_with("rooms/") && address.rfind('/') == address.find('/') && has_rooms(arcade)) {
    const auto code = netplay::room_code(address);
    return code ? room_screen(arcade, *code) : nullptr;
  }
  if (!arcade.daily.has_board()) return nullptr;
  if (address == "preview") return preview_screen(arcade);
  if (address == "board") return standings_screen(arcade);
  if (address == "board/week") return week_screen(arcade);
  if (address == "board/records") return records_screen(arcade);
  if (address == "settings/account") return account_screen(arcade);
  return nullptr;
}

}  // namespace

void open_address(Arcade& arcade, std::string_view address) {
  // Each part of the address is one screen above the home page. Those already in place keep their state.
  i32 depth = 1;
  std::string path;
  for (const std::string_view part : split(address, '/')) {
    path += concat(path.empty() ? "" : "/", part);
    const bool in_place = depth < arcade.depth() && arcade.screen_at(depth).address() == path;
    if (!in_place) {
      ScreenPtr screen = screen_at(arcade, path);
      if (!screen) break;
      arcade.pop_to(depth);
      arcade.push(std::move(screen));
    }
    ++depth;
  }
  arcade.pop_to(depth);
}

}  // namespace tickade
