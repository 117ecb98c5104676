// Today's challenge, and the board's rankings.
#pragma once

#include "client/online/daily.hpp"
#include "client/online/links.hpp"
#include "client/play/attract.hpp"
#include "client/screens/joining.hpp"
#include "client/view/notices.hpp"

namespace tickade {

ScreenPtr home_screen(const Ui& ui, const Daily& daily, const Links& links, Attract& attract,
                      const Capabilities& can);
ScreenPtr briefing_screen(const Ui& ui, Daily& daily, Joining& joining, const Viewport& viewport,
                          Attract& attract, Rng& seeds);
ScreenPtr standings_screen(const Ui& ui, const Registry& games, BoardClient& board, const Daily& daily,
                           Notices& notices);
ScreenPtr board_runs_screen(const Ui& ui, BoardClient& board, std::vector<api::Entry> entries);
ScreenPtr week_screen(const Ui& ui, BoardClient& board, const Daily& daily);
ScreenPtr records_screen(const Ui& ui, const Registry& games, BoardClient& board);

}  // namespace tickade
