#include "support/pty.hpp"

#include <algorithm>
#include <stdexcept>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <vterm.h>

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

namespace tickade::test {
namespace {

using namespace std::chrono_literals;

Size size_of(const VTerm* term) {
  Size size;
  vterm_get_size(term, &size.height, &size.width);
  return size;
}

}  // namespace

// libvterm 0.1 can crash at the very smallest sizes, so it never goes below 4x4.
Emulator::Emulator(Size size)
    : term_(vterm_new(std::max(4, size.height), std::max(4, size.width)), vterm_free) {
  vterm_set_utf8(term_.get(), 1);
  VTermScreen* screen = vterm_obtain_screen(term_.get());
  vterm_screen_enable_altscreen(screen, 1);
  vterm_screen_reset(screen, 1);
}

void Emulator::feed(std::string_view bytes) { vterm_input_write(term_.get(), bytes.data(), bytes.size()); }

void Emulator::resize(Size size) {
  vterm_set_size(term_.get(), std::max(4, size.height), std::max(4, size.width));
}

std::string Emulator::text() const {
  const Size size = size_of(term_.get());
  std::string all;
  std::string line(size.width * VTERM_MAX_CHARS_PER_CELL * 4, '\0');
  for (i32 row = 0; row < size.height; ++row) {
    const std::size_t length = vterm_screen_get_text(vterm_obtain_screen(term_.get()), line.data(),
                                                     line.size(), {row, row + 1, 0, size.width});
    all += concat(trim_end({line.data(), length}), "\n");
  }
  return all;
}

std::optional<Point> Emulator::find(char32_t character) const {
  for (const Point at : cells_of(size_of(term_.get()))) {
    VTermScreenCell cell{};
    vterm_screen_get_cell(vterm_obtain_screen(term_.get()), {at.y, at.x}, &cell);
    if (cell.chars[0] == character) return at;
  }
  return std::nullopt;
}

Point Emulator::cursor() const {
  VTermPos at{};
  vterm_state_get_cursorpos(vterm_obtain_state(term_.get()), &at);
  return {at.col, at.row};
}

Pty::Pty(const TempHome& home, const std::string& command, Size size)
    : master_(::posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)), screen_(size) {
  require(master_ && ::grantpt(*master_) == 0 && ::unlockpt(*master_) == 0);
  slave_ = native::Descriptor(::open(::ptsname(*master_), O_RDWR | O_NOCTTY | O_CLOEXEC));
  resize(size);
  first_settings_ = settings();
  process_.emplace(home, command, std::array{*slave_, *slave_, *slave_});
}

void Pty::type(std::string_view bytes) const { require(native::write_all(*master_, bytes)); }

void Pty::resize(Size size) {
  screen_.resize(size);
  const winsize window{static_cast<u16>(size.height), static_cast<u16>(size.width)};
  ::ioctl(*master_, TIOCSWINSZ, &window);
}

void Pty::choke(bool choked) const { require(::tcflow(*slave_, choked ? TCOOFF : TCOON) == 0); }

bool Pty::read(std::chrono::milliseconds patience) {
  pollfd readable{*master_, POLLIN, 0};
  if (::poll(&readable, 1, static_cast<int>(patience.count())) <= 0) return false;
  std::array<char, 1 << 14> block{};
  const ssize_t count = ::read(*master_, block.data(), block.size());
  if (count <= 0) return false;
  bytes_.append(block.data(), count);
  // libvterm 0.1 can garble a character that is split between two calls.
  std::string_view fresh = std::string_view(bytes_).substr(fed_);
  for (i32 held = 0; held < 3 && !is_utf8(fresh); ++held) fresh.remove_suffix(1);
  screen_.feed(fresh);
  fed_ += fresh.size();
  return true;
}

void Pty::until(const std::function<bool()>& condition, std::string_view what) {
  const auto deadline = std::chrono::steady_clock::now() + 60s;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) {
      throw std::runtime_error(
          concat("gave up waiting for ", what, ", with this on the screen:\n", screen_.text()));
    }
    read(10ms);
  }
}

void Pty::until_shown(std::string_view text) {
  until([&] { return shows(text); }, quote(text));
}

void Pty::until_gone(std::string_view text) {
  until([&] { return !shows(text); }, quote(text) + " to go");
}

void Pty::start_playing() {
  until_shown("Press to start");
  type(" ");
  until_gone("Press to start");
}

int Pty::until_exit() {
  until([&] { return process_->status().has_value(); }, "the exit");
  while (read(0ms)) continue;
  return *process_->status();
}

std::string Pty::settings() const {
  termios now{};
  ::tcgetattr(*master_, &now);
  return concat(now.c_iflag, " ", now.c_oflag, " ", now.c_lflag, " ", now.c_cc[VMIN], " ",
                ::fcntl(*slave_, F_GETFL));
}

std::string Pty::modes_changed() const {
  constexpr auto switches =
      std::to_array<std::pair<std::string_view, std::string_view>>({{"?1049h", "?1049l"},
                                                                    {"?25l", "?25h"},
                                                                    {"?7l", "?7h"},
                                                                    {"?1004h", "?1004l"},
                                                                    {"?2004h", "?2004l"},
                                                                    {">31u", "<u"}});
  std::string changed = settings() == first_settings_ ? "" : "termios ";
  for (const auto& [on, off] : switches) {
    const std::size_t last = bytes_.rfind(concat("\x1b[", on));
    if (last != std::string::npos && bytes_.find(concat("\x1b[", off), last) == std::string::npos)
      changed += concat(on, " ");
  }
  return changed;
}

}  // namespace tickade::test
