// The screens of a room. The room's own screen holds the link, and outlasts those that stand on it.
#pragma once

#include "client/online/room_link.hpp"
#include "client/screens/screens.hpp"

namespace tickade {

// Rooms need a server.
bool has_rooms(const Arcade& arcade);
// The player's name in rooms, and the code and secret of their last.
std::string room_file(const Arcade& arcade);

ScreenPtr friends_screen(Arcade& arcade);
// With no code, it makes a room.
ScreenPtr room_screen(Arcade& arcade, std::string code);
ScreenPtr plan_screen(Arcade& arcade, RoomLink& link);
ScreenPtr round_screen(Arcade& arcade, RoomLink& link, std::function<void()> leave_room);

}  // namespace tickade
