// Runs that are over: finding, watching and sharing them.
#pragma once

#include "client/io/transfers.hpp"
#include "client/online/board_client.hpp"
#include "client/online/links.hpp"
#include "client/screens/ui.hpp"

namespace tickade {

ScreenPtr recent_screen(const Ui& ui, const Registry& games, const History& history, Transfers& transfers,
                        const Capabilities& can);
// `board` is null where there is none.
ScreenPtr run_screen(const Ui& ui, const Registry& games, BoardClient* board, const Links& links,
                     Transfers& transfers, Result<VerifiedReplay> run, std::string address);
ScreenPtr theatre_screen(const Ui& ui, Sounds& sounds, ReplayPtr run);
ScreenPtr share_screen(const Ui& ui, Transfers& transfers, const Capabilities& can, std::string text);

}  // namespace tickade
