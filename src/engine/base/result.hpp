// A value, or the reason why there is none. Pure code has no exceptions.
#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "engine/base/ints.hpp"

namespace tickade {

struct Error {
  std::string cause;
  i32 line = 0;  // from 1; 0 when the cause has no place
  i32 column = 0;

  // "maze.txt:3:7: cause"
  std::string in_file(std::string_view file) const;
};

struct Done {};

template <class T = Done>
class [[nodiscard]] Result {
 public:
  Result(T value) : outcome_(std::move(value)) {}
  Result(Error error) : outcome_(std::move(error)) {}

  explicit operator bool() const { return outcome_.index() == 0; }

  T& operator*() & { return held<T>(outcome_); }
  const T& operator*() const& { return held<const T>(outcome_); }
  T&& operator*() && { return std::move(**this); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }

  const Error& error() const { return held<const Error>(outcome_); }

 private:
  template <class Wanted>
  static Wanted& held(auto& outcome) {
    auto* wanted = std::get_if<std::remove_const_t<Wanted>>(&outcome);
    require(wanted != nullptr, "a Result was read without checking which it holds");
    return *wanted;
  }

  std::variant<T, Error> outcome_;
};

}  // namespace tickade
