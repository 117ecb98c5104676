// A real pseudo-terminal, read through a terminal emulator that is not ours: libvterm.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include "apps/native/descriptor.hpp"
#include "engine/base/geometry.hpp"
#include "support/process.hpp"

struct VTerm;

namespace tickade::test {

class Emulator {
 public:
  explicit Emulator(Size size);

  void feed(std::string_view bytes);
  void resize(Size size);
  // A line a row, with no trailing spaces.
  std::string text() const;
  // Where the character first is, in reading order.
  std::optional<Point> find(char32_t character) const;
  Point cursor() const;

 private:
  std::unique_ptr<VTerm, void (*)(VTerm*)> term_;
};

class Pty {
 public:
  Pty(const TempHome& home, const std::string& command, Size size = {80, 24});

  void type(std::string_view bytes) const;
  void resize(Size size);
  // Hangs up, as closing the window does.
  void close() { master_ = native::Descriptor(); }
  // Stops or restarts the program's output, as a choked link does.
  void choke(bool choked) const;

  // Each reads until its condition holds, and otherwise throws with what the screen shows.
  void until(const std::function<bool()>& condition, std::string_view what = "a condition");
  void until_shown(std::string_view text);
  void until_gone(std::string_view text);
  // Waits for a run to ask for its first press, and gives it one that is no move.
  void start_playing();
  int until_exit();
  // Takes in what comes within this time, and says whether anything did.
  bool read(std::chrono::milliseconds patience);

  const Emulator& screen() const { return screen_; }
  bool shows(std::string_view text) const { return screen_.text().find(text) != std::string::npos; }
  const std::string& bytes() const { return bytes_; }
  Process& process() { return *process_; }
  // The modes that differ from those at the start, of termios and of escape sequences.
  std::string modes_changed() const;

 private:
  std::string settings() const;

  native::Descriptor master_;
  native::Descriptor slave_;
  std::string first_settings_;
  Emulator screen_;
  std::string bytes_;
  std::size_t fed_ = 0;
  std::optional<Process> process_;
};

}  // namespace tickade::test
