#include "apps/terminal/front_end.hpp"

#include <csignal>

#include "apps/audio/speaker.hpp"
#include "apps/client_io/services.hpp"
#include "apps/terminal/key_parser.hpp"
#include "apps/terminal/presenter.hpp"
#include "apps/terminal/tty.hpp"
#include "engine/base/content.hpp"

namespace tickade::terminal {
namespace {

using native::steady_now;

class EventLoop {
 public:
  EventLoop(const client_io::Launch& launch, Abilities abilities)
      : client_(launch.games, content_files(), front_end, launch.options),
        presenter_(abilities),
        services_({launch.folders, launch.record}, client_io::board_of(launch), [this] { tty_.wake(); }) {
    client_.set_input_device(InputDevice::keyboard_without_release);
    client_.advance_to(steady_now());
    measure();
  }

  client_io::Exit run() {
    while (!client_.done()) {
      services_.exchange(client_);
      speaker_.follow(client_);
      if (client_.done()) break;
      // While the link is busy, frames are skipped: the next one holds all the changes.
      if (!tty_.is_sending()) tty_.send(presenter_.present(client_.view()));
      take(tty_.wait(time_to_sleep()));
    }
    services_.drain(client_);
    return {speaker_.unless_its_own(client_.view().notice), ending_signal_};
  }

 private:
  i64 time_to_sleep() const {
    const i64 now = steady_now();
    const i64 quiet = client_.quiet_for() - (now - woke_at_);
    const auto patience = keys_.patience();
    return patience ? std::min(quiet, heard_at_ + *patience - now) : quiet;
  }

  void take(const Tty::Events& events) {
    // Time comes first, so that a key cannot act on a tick that was due before it.
    woke_at_ = steady_now();
    client_.advance_to(woke_at_);
    if (events.continued) client_.interrupt();
    if (events.resized || events.continued) measure();

    if (!events.bytes.empty()) {
      heard_at_ = woke_at_;
      take(keys_.feed(events.bytes));
    } else if (const auto patience = keys_.patience(); patience && woke_at_ - heard_at_ >= *patience) {
      take(keys_.time_out());
    }

    if (events.ending_signal != 0) {
      ending_signal_ = events.ending_signal;
      client_.close();
    } else if (events.asked_to_suspend) {
      suspend();
    }
  }

  void take(const std::vector<Input>& inputs) {
    for (const Input& input : inputs) {
      if (const Key* key = std::get_if<Key>(&input)) {
        client_.key(*key);
      } else {
        take(std::get<Report>(input));
      }
    }
  }

  void take(Report report) {
    switch (report) {
      case Report::focus_lost:
        return client_.interrupt();
      case Report::releases_offered:
        return client_.set_input_device(InputDevice::keyboard);
      case Report::redraw:
        return measure();
      case Report::interrupt:
      case Report::suspend:
        // To the whole job, as the terminal's driver would have done.
        ::kill(0, report == Report::interrupt ? SIGINT : SIGTSTP);
    }
  }

  // A pause is saved and sent first, since a stopped program may never be continued.
  void suspend() {
    client_.interrupt();
    services_.drain(client_);
    tty_.suspend();
    measure();
  }

  void measure() {
    const Size size = tty_.size();
    client_.set_size_in_cells(size);
    presenter_.start_afresh(size);
  }

  Tty tty_;
  Client client_;
  KeyParser keys_;
  Presenter presenter_;
  audio::Speaker speaker_{audio::Stderr::is_the_screen};
  client_io::Services services_;
  i64 woke_at_ = steady_now();
  i64 heard_at_ = 0;
  int ending_signal_ = 0;
};

}  // namespace

client_io::Exit run(const client_io::Launch& launch, Abilities abilities) {
  return EventLoop(launch, abilities).run();
}

}  // namespace tickade::terminal
