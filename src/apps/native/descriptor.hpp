// File descriptors, and the faults of calls on them.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <unistd.h>

namespace tickade::native {

class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }

  explicit operator bool() const { return number_ >= 0; }
  int operator*() const { return number_; }

 private:
  int number_;
};

// False, with errno set, unless every byte was written.
bool write_all(int descriptor, std::string_view bytes);

// What errno says: "No space left on device".
std::string last_fault();

}  // namespace tickade::native
