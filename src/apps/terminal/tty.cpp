#include "apps/terminal/tty.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>

#include "apps/native/environment.hpp"
#include "engine/base/text.hpp"

namespace tickade::terminal {
namespace {

// The alternate screen, no cursor, no wrapping, focus reports and bracketed paste; then the kitty keyboard
// protocol, and the question of how much of it there is. Its flags belong to the alternate screen.
constexpr std::string_view our_modes = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1004h\x1b[?2004h\x1b[>31u\x1b[?u";
constexpr std::string_view former_modes = "\x1b[<u\x1b[?2004l\x1b[?1004l\x1b[?7h\x1b[0m\x1b[?25h\x1b[?1049l";

constexpr std::array noted_signals{SIGINT, SIGTERM, SIGHUP, SIGTSTP, SIGCONT, SIGWINCH};
constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP, SIGQUIT};
constexpr Size largest_screen{512, 256};

// All that the signal handlers need.
struct {
  int output = -1;
  int alarm = -1;
  termios settings{};
  std::atomic<bool> is_ours = false;
  std::array<struct sigaction, NSIG> former_actions{};
  std::array<char, 1 << 16> stack{};  // for when the crash is that the usual one ran out
} shared;

// Safe in a signal handler. A link that takes nothing for seconds is given up on.
void restore_terminal() {
  if (!shared.is_ours.exchange(false)) return;
  std::string_view rest = former_modes;
  for (i32 tries = 0; tries < 30 && !rest.empty(); ++tries) {
    pollfd writable{shared.output, POLLOUT, 0};
    ::poll(&writable, 1, 100);
    rest.remove_prefix(std::max<ssize_t>(0, ::write(shared.output, rest.data(), rest.size())));
  }
  ::tcflush(STDIN_FILENO, TCIFLUSH);  // keys meant for the game must not reach the shell
  ::tcsetattr(STDIN_FILENO, TCSANOW, &shared.settings);
}

void note_signal(int number) {
  const int interrupted_errno = errno;
  const auto byte = static_cast<char>(number);
  [[maybe_unused]] const ssize_t written = ::write(shared.alarm, &byte, 1);
  errno = interrupted_errno;
}

void let_go_of(int number) { ::sigaction(number, &shared.former_actions[number], nullptr); }

void crash_cleanly(int number) {
  const bool was_ours = shared.is_ours;
  restore_terminal();
  // What a panic wrote has gone with the alternate screen.
  if (const std::string_view message = panic_message(); was_ours && !message.empty()) {
    for (const std::string_view part : {message, std::string_view("\n")}) [[maybe_unused]]
      const ssize_t written = ::write(STDERR_FILENO, part.data(), part.size());
  }
  let_go_of(number);
  ::raise(number);
}

void handle(int number, void (*handler)(int)) {
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART | SA_ONSTACK;
  ::sigaction(number, &action, &shared.former_actions[number]);
}

void use_spare_stack() {
  stack_t present{};
  ::sigaltstack(nullptr, &present);
  const stack_t spare{.ss_sp = shared.stack.data(), .ss_size = shared.stack.size()};
  if ((present.ss_flags & SS_DISABLE) != 0) ::sigaltstack(&spare, nullptr);
}

// Opened afresh, because making standard output itself non-blocking would do so for the shell too.
native::Descriptor open_output() {
  const char* name = ::ttyname(STDOUT_FILENO);
  native::Descriptor output(name ? ::open(name, O_WRONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC) : -1);
  return output ? std::move(output) : native::Descriptor(::dup(STDOUT_FILENO));
}

}  // namespace

bool is_attached() {
  return ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0 && native::variable("TERM") != "dumb";
}

Tty::Tty() : output_(open_output()) {
  std::array<int, 2> alarm{};
  ::tcdrain(STDIN_FILENO);  // stops a background job here, before it mistakes the shell's modes for its own
  if (!output_ || ::pipe2(alarm.data(), O_NONBLOCK | O_CLOEXEC) != 0 ||
      ::tcgetattr(STDIN_FILENO, &shared.settings) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot use the terminal");
  }
  alarm_reader_ = native::Descriptor(alarm[0]);
  alarm_writer_ = native::Descriptor(alarm[1]);
  shared.output = *output_;
  shared.alarm = *alarm_writer_;
  use_spare_stack();
  for (const int number : noted_signals) handle(number, note_signal);
  for (const int number : fatal_signals) handle(number, crash_cleanly);
  take_over();
}

Tty::~Tty() {
  give_back();
  for (const int number : noted_signals) let_go_of(number);
  for (const int number : fatal_signals) let_go_of(number);
}

// Ctrl-C and Ctrl-Z stay signals, so that they work whatever the program is doing.
void Tty::take_over() {
  termios raw = shared.settings;
  ::cfmakeraw(&raw);
  raw.c_lflag |= ISIG | NOFLSH;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  if (!shared.is_ours.exchange(true)) send(our_modes);
}

void Tty::give_back() {
  unsent_.clear();
  restore_terminal();
}

void Tty::suspend() {
  give_back();
  let_go_of(SIGTSTP);
  ::raise(SIGTSTP);
  handle(SIGTSTP, note_signal);
  take_over();
}

Size Tty::size() const {
  winsize window{};
  ::ioctl(*output_, TIOCGWINSZ, &window);
  // A serial line, or a container's first moments, reports 0.
  const auto extent = [](i64 reported, const char* variable, i32 usual, i32 most) {
    if (reported == 0) reported = parse_whole(native::variable(variable)).value_or(0);
    return static_cast<i32>(std::min<i64>(reported > 0 ? reported : usual, most));
  };
  return {extent(window.ws_col, "COLUMNS", 80, largest_screen.width),
          extent(window.ws_row, "LINES", 24, largest_screen.height)};
}

void Tty::wake() const { note_signal(0); }

void Tty::send(std::string_view bytes) {
  unsent_ += bytes;
  if (unsent_.empty()) return;
  const ssize_t written = ::write(*output_, unsent_.data(), unsent_.size());
  if (written >= 0) {
    unsent_.erase(0, written);
  } else if (errno != EAGAIN && errno != EINTR) {
    unsent_.clear();  // the terminal has gone, which reading will show
  }
}

Tty::Events Tty::wait(i64 timeout) {
  constexpr i64 second = 1'000'000;
  std::array<pollfd, 3> watched{
      {{STDIN_FILENO, POLLIN, 0}, {*alarm_reader_, POLLIN, 0}, {is_sending() ? *output_ : -1, POLLOUT, 0}}};
  timeout = std::clamp<i64>(timeout, 0, 60 * second);
  const timespec span{timeout / second, timeout % second * 1000};
  const bool interrupted = ::ppoll(watched.data(), watched.size(), &span, nullptr) < 0;

  Events events;
  if (watched[0].revents != 0) read_keys(events);
  if (watched[1].revents != 0 || interrupted) read_signals(events);
  if (watched[2].revents != 0) send("");
  if (events.continued && events.ending_signal == 0) take_over();
  return events;
}

void Tty::read_keys(Events& events) {
  events.bytes.resize(4096);
  const ssize_t count = ::read(STDIN_FILENO, events.bytes.data(), events.bytes.size());
  if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN)) events.ending_signal = SIGHUP;
  events.bytes.resize(std::max<ssize_t>(0, count));
}

void Tty::read_signals(Events& events) {
  for (char number = 0; ::read(*alarm_reader_, &number, 1) == 1;) {
    if (number == SIGWINCH) events.resized = true;
    if (number == SIGCONT) events.continued = true;
    if (number == SIGTSTP) events.asked_to_suspend = true;
    if (number == SIGINT || number == SIGTERM || number == SIGHUP)
      events.ending_signal = static_cast<u8>(number);
  }
}

}  // namespace tickade::terminal
