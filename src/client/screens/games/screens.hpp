// Choosing a game and playing it.
#pragma once

#include "client/online/daily.hpp"
#include "client/online/links.hpp"
#include "client/play/attract.hpp"
#include "client/player/bests.hpp"
#include "client/screens/ui.hpp"
#include "client/view/notices.hpp"

namespace tickade {

struct GameList {
  std::string address;
  std::string_view title;  // a phrase's key
  std::vector<Kind> kinds;
  std::function<void(const Game&)> pick;  // by default each game is a link to its page
  std::function<bool(const Game&)> has;   // by default, every game of those kinds
};

ScreenPtr catalogue_screen(const Ui& ui, const Registry& games, const Bests& bests, Attract& attract,
                           const Capabilities& can, GameList list);
ScreenPtr game_screen(const Ui& ui, const Registry& games, const Bests& bests, const MapMedals& medals,
                      const Viewport& viewport, Attract& attract, Notices& notices, Rng& seeds,
                      const Game& game, std::string address);
ScreenPtr play_screen(const Ui& ui, RankedTry& ranked, Bests& bests, History& history, Sounds& sounds,
                      const Viewport& viewport, Rng& seeds, PlayOptions options,
                      std::unique_ptr<Session> session, Countdown countdown);
ScreenPtr pause_screen(const Ui& ui, const RankedTry& ranked, const Viewport& viewport, Rng& seeds,
                       PausedRun run);
ScreenPtr result_screen(const Ui& ui, const Daily& daily, const Bests& bests, const Links& links, Rng& seeds,
                        FinishedRun finished);
ScreenPtr preview_screen(const Ui& ui, const Registry& games, BoardClient& board, Sounds& sounds);

}  // namespace tickade
