// The screens of a room. The room's own screen holds the link, and outlasts those that stand on it.
#pragma once

#include "client/online/links.hpp"
#include "client/online/room_file.hpp"
#include "client/play/attract.hpp"
#include "client/screens/ui.hpp"

namespace tickade {

using EnterRoom = std::function<std::unique_ptr<RoomLink>(const netplay::Entrance&)>;

// `room_file` is null where there is no server to hold rooms.
ScreenPtr friends_screen(const Ui& ui, RoomFile* room_file, const Capabilities& can);
// With no code, it makes a room.
ScreenPtr room_screen(const Ui& ui, const Registry& games, RoomFile& room_file, EnterRoom enter,
                      const Links& links, Attract& attract, const Capabilities& can, std::string code,
                      const std::string& usual_name);
ScreenPtr plan_screen(const Ui& ui, const Registry& games, Rng& seeds, RoomLink& link);
ScreenPtr round_screen(const Ui& ui, Sounds& sounds, RoomLink& link, std::function<void()> leave_room);

}  // namespace tickade
