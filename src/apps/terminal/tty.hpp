// The terminal itself: its modes, its size, and bytes both ways. There is one, as its signals are shared.
#pragma once

#include <optional>
#include <string>

#include "apps/native/descriptor.hpp"
#include "engine/base/geometry.hpp"

namespace tickade::terminal {

// Whether standard input and output are a terminal that can draw.
bool is_attached();

class Tty {
 public:
  struct Events {
    std::string bytes;
    bool resized = false;
    bool continued = false;  // after a stop, during which the shell had the terminal
    bool asked_to_suspend = false;
    int ending_signal = 0;
  };

  // Takes the terminal over until it is destroyed, or the program crashes.
  Tty();
  Tty(const Tty&) = delete;
  Tty& operator=(const Tty&) = delete;
  ~Tty();

  Size size() const;

  // Until there is input, the link has room again, wake is called, or the microseconds have passed.
  Events wait(i64 timeout);
  // From any thread.
  void wake() const;

  // Never waits: what the link does not take now goes out during wait.
  void send(std::string_view bytes);
  bool is_sending() const { return !unsent_.empty(); }

  // Hands the terminal back and stops the program, until the shell continues it.
  void suspend();

 private:
  void take_over();
  void give_back();
  void read_keys(Events& events);
  void read_signals(Events& events);

  native::Descriptor output_;
  native::Descriptor alarm_reader_;
  native::Descriptor alarm_writer_;
  std::string unsent_;
};

}  // namespace tickade::terminal
