#include "client/client.hpp"

#include <algorithm>

#include "client/arcade.hpp"
#include "client/screens/screens.hpp"
#include "engine/base/hash.hpp"

namespace tickade {

class Client::Machine : public Arcade {
 public:
  using Arcade::Arcade;

  void tell_top(auto message) {
    if (Screen* screen = top()) message(*screen);
    sweep();
  }

  View view;
  std::optional<Micros> now;
};

Client::Client(const Registry& games, Files content, ClientOptions host)
    : machine_(std::make_unique<Machine>(games, content, std::move(host))) {
  const ClientOptions& opening = machine_->host;
  if (opening.play) {
    start_play(*machine_, {.setup = *opening.play, .people = opening.people});
  } else if (opening.race) {
    start_play(*machine_, race_against(opening.race));
  } else if (opening.watch) {
    machine_->push(theatre_screen(*machine_, opening.watch));
  } else {
    machine_->push(home_screen(*machine_));
    open_address(*machine_, opening.address);
  }
}

Client::~Client() = default;

void Client::key(const Key& key) {
  machine_->tell_top([&](Screen& screen) { screen.key(key); });
}

void Client::press(i32 button, i32 step) {
  machine_->tell_top([&](Screen& screen) { screen.press(button, step < 0 ? -1 : 1); });
}

void Client::focus(i32 button) {
  machine_->tell_top([&](Screen& screen) { screen.focus(button); });
}

void Client::set_field(const std::string& text) {
  machine_->tell_top([&](Screen& screen) { screen.set_field(text); });
}

void Client::back() {
  machine_->tell_top([](Screen& screen) { screen.back(); });
}

void Client::go(std::string_view address) {
  machine_->tell_top(
      [&](Screen& screen) { screen.holds_player() ? screen.interrupt() : open_address(*machine_, address); });
}

void Client::open_file(std::string_view bytes) {
  machine_->tell_top([&](Screen& screen) {
    if (screen.holds_player()) return;
    open_address(*machine_, "runs");
    open_run(*machine_, verify_replay(bytes, machine_->games));
  });
}

void Client::advance_to(i64 now) {
  const Micros elapsed = std::max<Micros>(0, now - machine_->now.value_or(now));
  machine_->now = now;
  machine_->age_notice(elapsed);
  machine_->daily.advance(elapsed);
  for (i32 index = 0; index < machine_->depth(); ++index) machine_->screen_at(index).keep_up(elapsed);
  const bool changed = machine_->take_top_changed();
  machine_->tell_top([&](Screen& screen) {
    if (changed) screen.uncovered();
    screen.advance(changed ? 0 : elapsed);
  });
  if (!machine_->sound_on()) machine_->heard.clear();
}

i64 Client::quiet_for() const { return done() || machine_->top_changed() ? 0 : machine_->top()->quiet_for(); }

void Client::interrupt() {
  machine_->tell_top([](Screen& screen) { screen.interrupt(); });
}

void Client::set_size_in_cells(Size cells) { machine_->room = cells; }
void Client::set_input_device(InputDevice hands) { machine_->hands = hands; }
void Client::notify(std::string notice) { machine_->notify(std::move(notice)); }

void Client::close() {
  machine_->quit();
  machine_->sweep();
}

std::vector<IoRequest> Client::take_requests() { return machine_->outbox.take(); }

void Client::answer(i32 request, const IoReply& answer) {
  machine_->outbox.answer(request, answer);
  machine_->daily.advance(0);
  machine_->sweep();
}

const View& Client::view() {
  View& view = machine_->view;
  view = {.notice = machine_->notice(), .language = machine_->language()};
  if (Screen* screen = machine_->top()) {
    view.address = screen->address();
    screen->show(view);
  }
  return view;
}

SoundState Client::sound() const {
  if (done() || !machine_->profile.settings_arrived() || !machine_->sound_on()) return {};
  const Settings& settings = machine_->profile.settings();
  const SongChoice song = machine_->top()->song();
  return {song, static_cast<u32>(hash_bytes(song.name)), settings.music_volume, settings.effects_volume};
}

std::vector<EventKind> Client::take_effects() { return std::exchange(machine_->heard, {}); }
bool Client::done() const { return machine_->depth() == 0; }

}  // namespace tickade
