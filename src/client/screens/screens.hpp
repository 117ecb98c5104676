// The screens, each in a file of its own, and the ways from one to another.
#pragma once

#include <functional>

#include "client/arcade.hpp"
#include "client/play/session.hpp"

namespace tickade {

enum class PlayMode : u8 {
  free,
  practice,   // today's game and map on another seed
  challenge,  // a given seed, unranked: a past day's, a ghost's, or today's where there is no board
  ranked,
};

struct PlayOptions {
  PlayMode mode = PlayMode::free;
  Setup setup;
  SongChoice song;  // by default any
  std::string day;  // whose seed this is, if it is a board's
  ReplayPtr ghost;
  InputLog head_start;  // played before the player takes over
  i32 people = 1;       // at this device
};

PlayOptions match_of(const Replay& replay);
PlayOptions race_against(ReplayPtr run);
// Pushes a page about the run, or about why it was refused.
void open_run(Arcade& arcade, Result<VerifiedReplay> run);

// Builds the stack that leads to an address. What is not an address leads as far as it makes sense.
void open_address(Arcade& arcade, std::string_view address);

// Pushes the game, or says why it cannot start.
void start_play(Arcade& arcade, const PlayOptions& match, bool countdown = true);
// Another go at the same game: practice after a ranked try, and a new seed unless the seed is the point.
PlayOptions rematch(Arcade& arcade, PlayOptions match);

// A finished run, once it has been recorded.
struct FinishedRun {
  std::string address;
  PlayOptions match;
  std::unique_ptr<Session> session;
  Replay replay;
  bool new_best = false;
  std::shared_ptr<std::string> replay_place;  // filled in when the front end has kept it
};

ScreenPtr home_screen(Arcade& arcade);
ScreenPtr briefing_screen(Arcade& arcade);
ScreenPtr result_screen(Arcade& arcade, FinishedRun played);
ScreenPtr standings_screen(Arcade& arcade);
ScreenPtr board_runs_screen(Arcade& arcade, std::vector<api::Entry> entries);
ScreenPtr recent_screen(Arcade& arcade);
ScreenPtr run_screen(Arcade& arcade, Result<VerifiedReplay> run, std::string address);
ScreenPtr theatre_screen(Arcade& arcade, ReplayPtr run);
ScreenPtr week_screen(Arcade& arcade);
ScreenPtr records_screen(Arcade& arcade);
ScreenPtr share_screen(Arcade& arcade, std::string text);
ScreenPtr account_screen(Arcade& arcade);
ScreenPtr catalogue_screen(Arcade& arcade);
ScreenPtr versus_screen(Arcade& arcade);
ScreenPtr game_picker(Arcade& arcade, std::function<void(const Game&)> pick);
ScreenPtr game_screen(Arcade& arcade, const Game& game, std::string address);
ScreenPtr settings_screen(Arcade& arcade);
ScreenPtr preview_screen(Arcade& arcade);
ScreenPtr keys_screen(Arcade& arcade);

struct Prompt {
  using Verdict = std::function<void(const std::optional<api::Failure>&)>;

  std::string words;  // the key of the field's label; with .title, .about and .otherwise, of the rest
  std::string address;
  std::string text;
  std::function<void(const std::string&, const Verdict&)> submit;
  std::function<void()> accepted;
  std::function<void()> otherwise;  // a second button, if any
};

ScreenPtr prompt_screen(Arcade& arcade, Prompt prompt);

// Each pushes its prompts. When the board agrees they are gone again, and `then` is called.
void ask_to_join(Arcade& arcade, std::function<void()> then);
void ask_for_code(Arcade& arcade, std::function<void()> then);
void ask_for_new_name(Arcade& arcade, std::string old_name, std::function<void()> then);

// What the pause page can do about the run beneath it.
struct Pause {
  const Game& game;
  PlayOptions match;
  std::function<void()> end_run;
};

// Going back from it resumes.
ScreenPtr pause_screen(Arcade& arcade, Pause pause);

}  // namespace tickade
