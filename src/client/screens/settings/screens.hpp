// The player's choices, and their account on the board.
#pragma once

#include "client/io/transfers.hpp"
#include "client/online/links.hpp"
#include "client/screens/joining.hpp"

namespace tickade {

ScreenPtr settings_screen(const Ui& ui, Preferences& preferences, const Daily& daily, Sounds& sounds,
                          const Capabilities& can);
ScreenPtr keys_screen(const Ui& ui, Preferences& preferences);
ScreenPtr account_screen(const Ui& ui, BoardClient& board, Daily& daily, Joining& joining,
                         Transfers& transfers);
ScreenPtr recovery_screen(const Ui& ui, BoardClient& board, const Links& links, Transfers& transfers,
                          const Capabilities& can);

}  // namespace tickade
