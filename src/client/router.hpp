// Makes each screen, and hands it the parts that it needs.
#pragma once

#include "client/parts.hpp"
#include "client/screens/games/screens.hpp"
#include "client/screens/joining.hpp"

namespace tickade {

class Router final : public Navigator {
 public:
  explicit Router(ClientParts& parts);

  void go(std::string_view target) override;
  void notify(std::string notice) override { parts_.notices.show(std::move(notice)); }
  using Navigator::play;
  void play(const PlayOptions& options, Countdown countdown) override;
  void pause(PausedRun run) override;
  void show_result(FinishedRun run) override;
  void pick_game(const RoomLink& link, std::function<void(const Game&)> pick) override;
  void open_replay(std::string_view bytes) override;
  void watch(ReplayPtr run) override;
  void list_runs(std::vector<api::Entry> entries) override;
  void share(std::string text) override;
  void show_recovery_code() override;
  void make_room() override;
  void plan_rounds(RoomLink& link) override;
  void show_round(RoomLink& link, std::function<void()> leave_room) override;

  // Puts the home page at the bottom of the stack, where every address starts from.
  void open_home();

 private:
  // Each gives null if there is no such screen.
  ScreenPtr screen_named(std::string_view path);
  ScreenPtr board_screen_named(std::string_view path);
  ScreenPtr screen_under(std::string_view parent, std::string_view part);

  ScreenPtr catalogue(GameList list);
  ScreenPtr run_page(Result<VerifiedReplay> run, std::string path);
  ScreenPtr room(std::string code);
  bool has_rooms() const;

  ClientParts& parts_;
  const Ui ui_;
  Joining joining_;
};

}  // namespace tickade
