// Everything around a game, as a pure state machine: keys, time and answers go in; a view, sounds and
// requests come out. A front end's loop is: gather input, advance_to, serve requests, present the view.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/input/key.hpp"
#include "client/io/requests.hpp"
#include "client/view/view.hpp"
#include "engine/replay/replay.hpp"
#include "engine/sound/song_choice.hpp"

namespace tickade {

enum class FrontEnd : u8 { terminal, window, web };

constexpr std::string_view name_of(FrontEnd front_end) {
  return std::to_array<std::string_view>({"terminal", "window", "web"})[static_cast<i32>(front_end)];
}

using ReplayPtr = std::shared_ptr<const VerifiedReplay>;

// What the front end knows, and the client cannot.
struct ClientOptions {
  FrontEnd front_end = FrontEnd::terminal;
  u64 entropy = 0;
  Language locale = Language::en;    // used until the player chooses
  std::optional<Language> language;  // from the command line: wins over the player's choice
  bool muted = false;                // likewise
  bool prefers_reduced_motion = false;
  std::string suggested_name;
  std::string board_folder = "player";  // where the token and the unsent try for this board are stored
  std::string board_url;                // where others can play, if anywhere
  // With no board, the day's challenge is unranked and made from the date. Seconds since 1970, in UTC.
  std::optional<i64> boardless_clock;
  // Opens straight into free play of this setup, which must start; leaving it quits.
  std::optional<Setup> play;
  // Likewise into a race against this run, or into the theatre.
  ReplayPtr race;
  ReplayPtr watch;
  i32 people = 1;       // who share this device in `play`; bots take the other slots
  std::string address;  // where the menus open

  bool has_menus() const { return !play && !race && !watch; }
};

// How the player is holding the controls, which decides the wording of hints.
enum class InputDevice : u8 { keyboard, keyboard_without_release, pad };

struct SoundState {
  SongChoice song;
  u32 song_seed = 0;
  i32 music_volume = 0;  // 0 to 10; both are 0 while sound is off
  i32 effects_volume = 0;

  friend bool operator==(const SoundState&, const SoundState&) = default;
};

class Client {
 public:
  // The games and the content outlive the client.
  Client(const Registry& games, Files content, ClientOptions host);
  ~Client();

  void key(const Key& key);
  // For pointers and real widgets. `step` is 1 or -1, for a button that is adjustable.
  void press(i32 button, i32 step = 1);
  void focus(i32 button);
  void set_field(const std::string& text);
  void back();
  // Opens an address from View::address or Page::Button::address. A ranked try pauses instead.
  void go(std::string_view address);

  // Shows the run in a replay file that the player has picked or dropped, or why it is refused.
  void open_file(std::string_view bytes);

  // A steady clock, in microseconds from any start.
  void advance_to(i64 now);
  // How long the front end may sleep, in microseconds, if no input comes.
  i64 quiet_for() const;

  // Focus is lost, or the program is being suspended: lets every button go and pauses.
  void interrupt();
  // A terminal's columns and rows. A game that does not fit is paused, or is not started.
  void set_size_in_cells(Size cells);
  void set_input_device(InputDevice hands);
  // Shows a front end's own fault, such as a missing audio device, for a while.
  void notify(std::string notice);
  // The program must end: records the run in play, and saves and sends a ranked try so that it can resume.
  void close();

  // Answering may make more requests: take them until there are none.
  std::vector<IoRequest> take_requests();
  void answer(i32 request, const IoReply& answer);

  // Good until the next call of anything else.
  const View& view();
  SoundState sound() const;
  std::vector<EventKind> take_effects();
  // The player has quit, or close() was called. Serve the last requests, then end.
  bool done() const;

 private:
  class Machine;
  std::unique_ptr<Machine> machine_;
};

}  // namespace tickade
